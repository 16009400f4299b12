"""Load a project's arms and its sealed suites."""

from collections.abc import Iterable

from coldpass.arms.arm import Arm, load_arm, refuse_stub
from coldpass.arms.config import ArmConfig
from coldpass.corpus.load import Suite, load_suite
from coldpass.corpus.parse import parse_text
from coldpass.errors import Problem
from coldpass.project.config import Config, parse_arm
from coldpass.project.layout import Project
from coldpass.project.release import require_upgraded
from coldpass.project.suites import sealed_files


def load_arms(project: Project, config: Config, names: Iterable[str] | None = None) -> dict[str, Arm]:
    """Load the config's arms, or the named ones. Whatever judges gets its arms from here."""
    require_upgraded(project)

    def config_of(name: str) -> ArmConfig:
        where = f"conf/arm/{name}.yaml"
        if (project.root / where).is_file():
            refuse_stub(where, parse_text((project.root / where).read_bytes(), where))
        if name in config.arm:
            return config.arm[name]
        return read_arm_config(project, name)

    if names is None:
        names = config.arm
    return {name: load_arm(project.root, name, config_of) for name in names}


def read_arm_config(project: Project, name: str) -> ArmConfig:
    """Read the arm's file in conf/arm/, with no override."""
    import yaml
    from omegaconf import OmegaConf
    from omegaconf.errors import OmegaConfBaseException

    from coldpass.project.as_typed import parse_conf

    where = f"conf/arm/{name}.yaml"
    try:
        text = parse_text((project.root / where).read_bytes(), where)
        return parse_arm(name, OmegaConf.to_object(parse_conf(text, where, "arm.name")))
    except FileNotFoundError:
        raise Problem(f"There is no arm named {name}. conf/arm/ has: {', '.join(arm_names(project))}.") from None
    except (yaml.YAMLError, OmegaConfBaseException) as error:
        raise Problem(f"{where}: {error}") from None


def arm_names(project: Project) -> list[str]:
    return sorted(path.stem for path in project.root.glob("conf/arm/*.yaml"))


def sealed_suite(project: Project, name: str) -> Suite:
    return load_suite(name, sealed_files(project, name))
