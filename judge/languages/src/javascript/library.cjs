// Gives a solution LeetCode's libraries: our stand-ins, and the rest where they are installed.
"use strict";

const { isBuiltin } = require("node:module");
const path = require("node:path");
const standIns = require("./queues.cjs");

// Near the user's file, on NODE_PATH, or where `npm install --global` and apt put it.
function findModule(id, userPath) {
  const { APPDATA, npm_config_prefix, NPM_CONFIG_PREFIX } = process.env;
  const beside = path.dirname(process.execPath);
  const prefixes = [npm_config_prefix, NPM_CONFIG_PREFIX, APPDATA && path.join(APPDATA, "npm")];
  prefixes.push(beside, path.dirname(beside), "/usr/local", "/opt/homebrew");
  // Node looks for `node_modules` in each of these, and in the directories above it.
  const paths = prefixes.filter(Boolean).map((prefix) => path.join(prefix, "lib"));
  return resolve(id, [path.dirname(userPath), ...paths]) ?? resolve(`/usr/share/nodejs/${id}`);
}

function resolve(id, paths) {
  try {
    return require.resolve(id, { paths });
  } catch {
    return null;
  }
}

// Stands in for a module that is not there, which does no harm until something in it is called.
function absent(onUse) {
  const use = () => (onUse(), standIn);
  const get = (_, name) => (name === Symbol.toPrimitive ? () => (onUse(), "") : standIn);
  const standIn = new Proxy(function () {}, { get, apply: use, construct: use });
  return standIn;
}

let isLoadingPackage = false;

function loadPackage(place) {
  isLoadingPackage = true;
  try {
    return require(place);
  } finally {
    isLoadingPackage = false;
  }
}

// Makes a global whose value is worked out when it is first read.
function supplyLazily(name, load) {
  const set = (value) => {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  };
  const get = () => {
    // Lodash reads the global `_` as it loads, which must not load it again.
    if (isLoadingPackage) return undefined;
    set(load());
    return globalThis[name];
  };
  Object.defineProperty(globalThis, name, { get, set, configurable: true });
}

// `libraries` gives the names that each supplies. They are globals, so that the user's own names win.
exports.supply = (userPath, libraries, onMissing) => {
  const load = (wanted) => {
    if (isBuiltin(wanted) && wanted !== "node:test") return require(wanted);
    if (Object.hasOwn(standIns, wanted)) return standIns[wanted];
    const id = wanted.replace(/^lodash-es\b/, "lodash");
    const isKnown = Object.keys(libraries).some((one) => id === one || id.startsWith(`${one}/`));
    const place = isKnown && findModule(id, userPath);
    return place ? loadPackage(place) : absent(() => onMissing(id));
  };
  for (const [library, names] of Object.entries(libraries)) {
    for (const name of names) {
      supplyLazily(name, () => (name === "_" ? load(library) : load(library)[name]));
    }
  }
  const module = { exports: {} };
  Object.assign(globalThis, { require: load, module, exports: module.exports });
  Object.assign(globalThis, { __filename: userPath, __dirname: path.dirname(userPath) });
};
