// Reports the first test of node:test that fails, without the times and paths that its own reporters print.
"use strict";
const { describe, exit, send } = require("./runtime.cjs");

module.exports = async function* (events) {
  for await (const { type, data } of events) {
    if (type === "test:fail" && !data.todo) {
      const { error } = data.details;
      send(2, `\n${describe(error.cause ?? error)}\nin the test ${JSON.stringify(data.name)}\n`);
      exit(1);
    }
  }
};
