# coldpass with its sandbox, for a machine that is not Linux. docs/machines.md has the commands.
FROM docker.io/library/node:22-bookworm-slim AS node

FROM docker.io/library/python:3.11-bookworm
COPY --from=node /usr/local/bin/node /usr/local/bin/node
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm

# The mounted project belongs to another user than the container's.
RUN git config --system safe.directory '*'

COPY . /opt/coldpass
RUN pip install --no-cache-dir --constraint /opt/coldpass/constraints.txt /opt/coldpass

ENTRYPOINT ["coldpass"]
