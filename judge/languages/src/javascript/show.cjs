// Prints a variable of the traced copy, as `tracing/value.rs` reads it.
"use strict";

const MOST_CHARACTERS = 2000;
const MOST_DEPTH = 4;

function joined(items, print) {
  let text = "";
  for (const item of items) {
    if (text.length > 2 * MOST_CHARACTERS) break;
    text += `${print(item)}, `;
  }
  return text.slice(0, -2);
}

function printed(value, depth) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function" || depth > MOST_DEPTH) return "?";
  if (typeof value !== "object" || value === null) return String(value);
  const item = (inner) => printed(inner, depth + 1);
  const pair = ([key, inner]) => `${item(key)}: ${item(inner)}`;
  if (value instanceof Map) return `{${joined(value, pair)}}`;
  if (value instanceof Set) return `{${joined(value, item)}}`;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${joined(value, item)}]`;
  // LeetCode's queues have this.
  if (typeof value.toArray === "function") return printed(value.toArray(), depth);
  // Inside a collection an object is a record, whose keys are no words.
  if (depth > 0) return `(${joined(Object.values(value), item)})`;
  return `{${joined(Object.entries(value), pair)}}`;
}

// Gives the report of a variable, which may not have been declared yet.
exports.report = (number, variable) => {
  let text = "?";
  try {
    text = printed(variable(), 0);
  } catch (error) {
    if (error instanceof RangeError) throw error;
  }
  const clipped = text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
  return `\x1d${number} ${clipped}\x1c`;
};
