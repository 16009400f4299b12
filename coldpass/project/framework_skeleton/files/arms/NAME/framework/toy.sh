# toy.sh FRAMEWORK new|build: a toy that stands in for your framework. Delete this folder once yours works.
set -eu
case ${2:-} in
new)
  cp -R "$1"/template/. .
  ;;
build)
  mkdir -p site
  for page in $(cat routes.txt); do
    text=$(cat "pages/$page.txt")
    echo "<p>$text</p>" >"site/$page.html"
  done
  ;;
*)
  echo "Usage: NAME new|build" >&2
  exit 2
  ;;
esac
