// Does tsc's job without checking types, on a Node that can.
"use strict";

const fs = require("node:fs");
const { stripTypeScriptTypes } = require("node:module");

const name = process.argv[2];
const source = fs.readFileSync(name, "utf8");
const output = name.replace(/ts$/, "js");
try {
  try {
    fs.writeFileSync(output, stripTypeScriptTypes(source));
  } catch (error) {
    // An enum or a parameter property needs code written for it, which moves the lines.
    if (!/strip-only/.test(error.message)) throw error;
    const written = stripTypeScriptTypes(source, { mode: "transform", sourceMap: true });
    const [code, map] = written.split("//# sourceMappingURL=data:application/json;base64,");
    fs.writeFileSync(output, code);
    fs.writeFileSync(`${output}.map`, Buffer.from(map, "base64"));
  }
} catch (error) {
  const line = /^.*:(\d+)\n/.exec(error.stack)?.[1] ?? /\[(\d+):\d+\]/.exec(error.message)?.[1];
  const cause = error.message.trim().split("\n")[0];
  console.log(`${name}${line ? `:${line}` : ""}: ${error.name}: ${cause}`);
  process.exitCode = 1;
}
