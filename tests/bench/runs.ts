// Measures run files: `npx tsx tests/bench/runs.ts`, after `npm run build`.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Dice } from '../../src/engine/dice';
import { beside, type Direction, stepsApart } from '../../src/engine/grid';
import { Run } from '../../src/engine/run/run';
import type { View } from '../../src/engine/view';
import { gameOf } from '../../src/games/catalogue';
import { dataPath } from '../../src/storage/data-path';
import { newSetup } from '../../src/storage/new-setup';
import { KeptRun } from '../../src/storage/runs/kept-run';
import { loadTape } from '../../src/storage/runs/run-file';
import { columns } from '../../src/ui/columns';

const BIN = join(__dirname, '../../bin/caverns.js');
const LENGTHS = [10_000, 100_000];
const STORED = 2000;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] as number;
const ms = (value: number) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;

function timed(work: () => unknown) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The built program, from launch to exit: the median time of three, and the peak memory. */
function launch(...args: string[]) {
  const script = `process.on('exit', () => console.error(process.resourceUsage().maxRSS)); require(process.argv[1])`;
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  let megabytes = 0;
  const once = () => {
    const { status, stderr } = spawnSync(process.execPath, ['-e', script, BIN, ...args], { env, encoding: 'utf8' });
    if (status !== 0) throw new Error(stderr);
    megabytes = Math.round(Number(stderr) / 1024);
  };
  return { time: median([1, 2, 3].map(() => timed(once))), megabytes };
}

/** A random step that keeps clear of the tunnels, so that the run can go on for ever with its light always changing. */
function stroll({ offers, player, figures }: View, dice: Dice) {
  const steps = offers.filter(({ command }) => {
    const square = command.startsWith('step ') ? beside(player, command.slice(5) as Direction) : null;
    return square !== null && figures.every(({ kind, at }) => kind !== 'exit' || stepsApart(at, square) > 0);
  });
  return dice.pick(steps).command;
}

const newKeptRun = () =>
  KeptRun.start(Run.start(gameOf('caverns'), newSetup({ game: 'caverns', seed: '1', quick: true })));

function longRun(length: number) {
  const [kept, dice] = [newKeptRun(), new Dice('bench')];
  const step = () => kept.play(stroll(kept.run.view, dice));
  const saving = () => median(Array.from({ length: 51 }, () => step() && timed(() => kept.save())));
  const savingEarly = saving();
  while (kept.run.moves < length - 51) step();
  const savingLate = saving();
  const closing = timed(() => kept.close());

  const tape = loadTape(kept.path);
  const seeks = Array.from({ length: 1000 }, () => dice.roll(0, length)).map((move) =>
    timed(() => [tape.viewAt(move), tape.logAt(move, 40)]),
  );
  const open = launch('replay', kept.path, '--plain', '--at', `${length}`);
  const verify = launch('replay', kept.path, '--verify');
  const size = statSync(kept.path).size;
  rmSync(kept.path);
  return [
    ms(open.time),
    `${open.megabytes} MB`,
    ms(seeks.toSorted((a, b) => a - b)[989] as number),
    `${Math.round((1000 * length) / verify.time)}`,
    `${Math.round(size / 1024)} KB`,
    `${ms(savingEarly)}, ${ms(savingLate)}`,
    ms(closing),
  ];
}

function manyRuns() {
  const kept = newKeptRun();
  for (const command of kept.run.game.solve(kept.run.setup) ?? []) kept.play(command);
  kept.close();
  for (let copy = 1; copy < STORED; copy++) copyFileSync(kept.path, dataPath('runs', `${copy}.run`));
  const indexing = timed(() => spawnSync(process.execPath, [BIN, 'scores']));
  return `With ${STORED} runs, "caverns scores" takes ${ms(launch('scores').time)} (${ms(indexing)} once, if the index is lost).`;
}

export function benchRuns() {
  process.env.CAVERNS_HOME = mkdtempSync(join(tmpdir(), 'caverns-bench-'));
  const results = LENGTHS.map(longRun);
  const measures = [
    ['Launch and open a run', '300 ms'],
    ['Peak memory for that', ''],
    ['Seek, 99th percentile', '16 ms'],
    ['Moves verified a second, launch included', '13000'],
    ['Size on disk', '1024 KB'],
    ['Save a move: first, last', 'the same'],
    ['Pack on closing', ''],
  ];
  const lines = [
    ...columns([
      ['Run files', 'Target', ...LENGTHS.map((length) => `${length} moves`)],
      ...measures.map((measure, row) => [...measure, ...results.map((result) => result[row] as string)]),
    ]),
    manyRuns(),
  ];
  rmSync(dataPath(), { recursive: true });
  return lines;
}

if (require.main === module) console.log(benchRuns().join('\n'));
