// Compiles the inner loops of the expert's networks to WebAssembly, whose vector instructions JavaScript lacks.
// `node --import tsx infra/tools/generators/kernels.ts`
// libs/domain/bots/learned/kernels.ts says what each function does.
import { writeFileSync } from 'node:fs';
import loadWabt from 'wabt';

const FILE = 'libs/domain/bots/learned/kernels.generated.ts';
/** The loops work on a block of 32 floats at a time, which fits in eight registers. */
const REGISTERS = [0, 1, 2, 3, 4, 5, 6, 7];

const each = (code: (register: string, offset: string) => string) =>
  REGISTERS.map((index) => code(`$r${index}`, `offset=${16 * index}`)).join('\n');
const get = (name: string) => `(local.get $${name})`;
const sum = (one: string, other: string) => `(i32.add ${get(one)} ${get(other)})`;
const step = (name: string, by: number) => `(local.set $${name} (i32.add ${get(name)} (i32.const ${by})))`;

const forBlocks = (body: string) => `
  (local.set $block (i32.const 0))
  (loop $blocks
    ${body}
    ${step('block', 128)}
    (br_if $blocks (i32.lt_u ${get('block')} ${get('rowBytes')})))`;

const forEntries = (body: string) => `
  (local.set $entry ${get('entries')})
  (block $done (loop $entries
    (br_if $done (i32.ge_u ${get('entry')} ${get('end')}))
    (local.set $index (i32.load ${get('entry')}))
    (local.set $row (i32.add ${get('matrix')} (i32.mul ${get('index')} ${get('rowBytes')})))
    (local.set $value (v128.load32_splat offset=4 ${get('entry')}))
    ${body}
    ${step('entry', 8)}
    (br $entries)))`;

const onRows = (name: string, lastParameter: string, body: string) => `
  (func (export "${name}") (param $matrix i32) (param $rowBytes i32) (param $entries i32) (param $end i32)
    (param $dense i32) ${lastParameter && `(param $${lastParameter} i32)`}
    (local $block i32) (local $entry i32) (local $index i32) (local $row i32) (local $at i32) (local $value v128)
    ${each((r) => `(local ${r} v128)`)}
    ${body})`;

const loadBlock = `
  (local.set $at ${sum('dense', 'block')})
  ${each((r, offset) => `(local.set ${r} (v128.load ${offset} ${get('at')}))`)}`;
const atBlockOfRow = `(local.set $at ${sum('row', 'block')})`;

const sumRows = onRows(
  'sumRows',
  'out',
  forBlocks(`
    ${loadBlock}
    ${forEntries(`
      ${atBlockOfRow}
      ${each((r, offset) => `(local.set ${r} (f32x4.add (local.get ${r}) (f32x4.mul ${get('value')} (v128.load ${offset} ${get('at')}))))`)}`)}
    ${each((r, offset) => `(v128.store ${offset} ${sum('out', 'block')} (local.get ${r}))`)}`),
);

const addToRows = onRows(
  'addToRows',
  '',
  forBlocks(`
    ${loadBlock}
    ${forEntries(`
      ${atBlockOfRow}
      ${each((r, offset) => `(v128.store ${offset} ${get('at')} (f32x4.add (v128.load ${offset} ${get('at')}) (f32x4.mul ${get('value')} (local.get ${r}))))`)}`)}`),
);

const lane = (index: number) => `(f32x4.extract_lane ${index} ${get('value')})`;
const dotRows = onRows(
  'dotRows',
  'out',
  forEntries(`
    (local.set $value (v128.const f32x4 0 0 0 0))
    ${forBlocks(`
      ${loadBlock}
      ${atBlockOfRow}
      ${each((r, offset) => `(local.set $value (f32x4.add ${get('value')} (f32x4.mul (local.get ${r}) (v128.load ${offset} ${get('at')}))))`)}`)}
    (f32.store (i32.add ${get('out')} (i32.shl ${get('index')} (i32.const 2)))
      (f32.add (f32.add ${lane(0)} ${lane(1)}) (f32.add ${lane(2)} ${lane(3)})))`),
);

// Every entry is written, and only a positive one is kept, because a branch here would often be mispredicted.
const rectify = `
  (func (export "rectify") (param $dense i32) (param $width i32) (param $entry i32) (result i32)
    (local $index i32) (local $bits i32)
    (loop $sums
      (local.set $bits (i32.load ${get('dense')}))
      (i32.store ${get('entry')} ${get('index')})
      (i32.store offset=4 ${get('entry')} ${get('bits')})
      (local.set $entry (i32.add ${get('entry')} (i32.shl (i32.gt_s ${get('bits')} (i32.const 0)) (i32.const 3))))
      ${step('dense', 4)}
      ${step('index', 1)}
      (br_if $sums (i32.lt_u ${get('index')} ${get('width')})))
    ${get('entry')})`;

async function main() {
  const text = `(module (import "heap" "memory" (memory 1)) ${sumRows} ${addToRows} ${dotRows} ${rectify})`;
  const { buffer } = (await loadWabt()).parseWat('kernels.wat', text, { simd: true }).toBinary({});
  writeFileSync(
    FILE,
    `// Written by infra/tools/generators/kernels.ts.\nexport const KERNELS: string = '${Buffer.from(buffer).toString('base64')}';\n`,
  );
}

void main();
