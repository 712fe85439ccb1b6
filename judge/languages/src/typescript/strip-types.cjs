// Does tsc's job without checking types, on a Node that can. Errors are printed as tsc prints them.
"use strict";

const fs = require("node:fs");
const { stripTypeScriptTypes } = require("node:module");

// Later versions of Node can only remove types, and cannot write code for them.
function canTransform() {
  try {
    return stripTypeScriptTypes("enum A {}", { mode: "transform" }) !== "";
  } catch {
    return false;
  }
}

function translate(name) {
  const source = fs.readFileSync(name, "utf8");
  const output = name.replace(/ts$/, "js");
  try {
    fs.writeFileSync(output, stripTypeScriptTypes(source));
  } catch (error) {
    // An enum or a parameter property needs code written for it, which moves the lines.
    if (!/strip-only/.test(error.message)) throw error;
    if (!canTransform()) return fs.writeFileSync("needs-tsc", error.message.trim().split("\n")[0]);
    const written = stripTypeScriptTypes(source, { mode: "transform", sourceMap: true });
    const [code, map] = written.split("//# sourceMappingURL=data:application/json;base64,");
    fs.writeFileSync(output, code);
    fs.writeFileSync(`${output}.map`, Buffer.from(map, "base64"));
  }
}

for (const name of process.argv.slice(2)) {
  try {
    translate(name);
  } catch (error) {
    const line = /^.*:(\d+)\n/.exec(error.stack)?.[1] ?? /\[(\d+):\d+\]/.exec(error.message)?.[1];
    console.log(`${name}(${line ?? 1},0): ${error.name}: ${error.message.trim().split("\n")[0]}`);
    process.exitCode = 1;
  }
}
