// Verifies every replay under `tests` with the module that lib.rs builds, by the same rule as
// tests/kept_replays.rs.
//
//     node tests/wasm/verify.mjs MODULE.wasm

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const tests = fileURLToPath(new URL("..", import.meta.url));
const statuses = JSON.parse(readFileSync(join(tests, "replays/statuses.json"), "utf8"));
const engine = new WebAssembly.Module(readFileSync(process.argv[2]));

function verify(file) {
    const replay = readFileSync(join(tests, file));
    // Each replay has an instance of its own, since a trap leaves one in no state to go on.
    const { exports } = new WebAssembly.Instance(engine);
    const buffer = () =>
        Buffer.from(exports.memory.buffer, exports.buffer_address(), exports.buffer_length());
    exports.resize_buffer(replay.length);
    buffer().set(replay);
    try {
        exports.verify();
    } catch (trap) {
        // A panic leaves a finding. Running out of memory or of stack leaves none.
        if (buffer().length === 0) return { status: "crash", message: trap.stack };
    }
    return JSON.parse(buffer().toString());
}

const found = readdirSync(tests, { recursive: true }).filter((file) => /\.vbr$/i.test(file));
const files = [...new Set([...found, ...Object.keys(statuses)])].sort();
let failures = 0;
for (const file of files) {
    const { status, message } = found.includes(file)
        ? verify(file)
        : { status: "missing", message: "statuses.json lists it" };
    const allowed = file in statuses ? [statuses[file]] : ["ok", "incomplete"];
    if (allowed.includes(status)) {
        console.log(`tests/${file}: ${status}, ${message}`);
    } else {
        failures += 1;
        console.log(`error: tests/${file}: ${status}, not ${allowed.join(" or ")}: ${message}`);
    }
}
console.log(`${files.length - failures} passed, ${failures} failed`);
process.exitCode = failures === 0 ? 0 : 1;
