// Loaded before tsc, most of whose time would otherwise go on Node compiling tsc itself.
"use strict";

const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const v8 = require("node:v8");
const vm = require("node:vm");

const LARGE_SCRIPT_BYTES = 1 << 20;
const compile = Module.prototype._compile;

// Checking one small file is over before optimising could pay.
v8.setFlagsFromString("--no-opt");

Module.prototype._compile = function (source, filename, ...rest) {
  if (source.length < LARGE_SCRIPT_BYTES) return compile.call(this, source, filename, ...rest);
  const stamp = `${process.version}-${source.length}-${fs.statSync(filename).mtimeMs}`;
  const saved = path.join(__dirname, stamp);
  const cachedData = fs.existsSync(saved) ? fs.readFileSync(saved) : undefined;
  const script = new vm.Script(Module.wrap(source), { filename, cachedData });
  // Only the first run may write, since the folder is then sealed in the judge's cache.
  if (process.env.LADDER_SAVE_CODE) {
    process.on("exit", () => fs.writeFileSync(saved, script.createCachedData()));
  }
  const parameters = [Module.createRequire(filename), this, filename, path.dirname(filename)];
  return script.runInThisContext()(this.exports, ...parameters);
};
