// Compiling the bundles would be a third of every start. So the build keeps V8's bytecode beside each bundle, and the
// entry files load their bundles through this one. Node has such a cache of its own only from version 22.
const { readFileSync, writeFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { dirname, resolve } = require('node:path');
const { Script } = require('node:vm');
const { crc32 } = require('node:zlib');

// V8 checks its own version and flags, but not the platform, and of the source only its length.
const cacheFileOf = (file, code) => `${file}.${process.platform}-${process.arch}-${crc32(code)}.cache`;

function compile(file, code, cachedData) {
  const source = `(function (exports, require, module, __filename, __dirname) {${code}\n})`;
  return new Script(source, { filename: file, cachedData });
}

function readCache(file, code) {
  try {
    return readFileSync(cacheFileOf(file, code));
  } catch {
    return undefined;
  }
}

/** Runs a bundle, and returns its exports. Without a cache that fits, V8 compiles it as usual. */
function load(file) {
  const module = { exports: {} };
  const requirePackage = createRequire(file);
  const require = (name) =>
    name.startsWith('.') ? load(resolve(dirname(file), name)) : requirePackage(name);
  const code = readFileSync(file);
  const script = compile(file, code, readCache(file, code));
  script.runInThisContext()(module.exports, require, module, file, dirname(file));
  return module.exports;
}

function writeCache(file) {
  const { setFlagsFromString } = require('node:v8');
  // V8 would otherwise compile each function only at its first call.
  setFlagsFromString('--no-lazy');
  const code = readFileSync(file);
  const script = compile(file, code);
  setFlagsFromString('--lazy');
  writeFileSync(cacheFileOf(file, code), script.createCachedData());
}

module.exports = { load, writeCache };
