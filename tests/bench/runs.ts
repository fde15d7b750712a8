import { copyFileSync, statSync } from 'node:fs';
import { Dice } from '../../src/engine/dice';
import { Run } from '../../src/engine/run/run';
import { gameOf } from '../../src/games/catalogue';
import { newSetup } from '../../src/storage/new-setup';
import { dataPath } from '../../src/storage/paths';
import { ActiveRun } from '../../src/storage/runs/active-run';
import { loadRecording } from '../../src/storage/runs/run-file';
import { BIN, caverns, envFor, freshFolder, timed } from './command';
import { atLeast, atMost, type Figure, mb, median, ms, quantile, whole } from './figures';
import { stroll, toBusiestCave } from './stroll';
import { TimedPty } from './timed-pty';

const STORED = 2000;
const SAVES = 51;
const INSTANT = 200;

/** From the launch to the first screen that shows a text, and the memory by then. */
async function onScreen(args: string[], sign: string, launches: number) {
  const [times, sizes]: number[][] = [[], []];
  while (times.length < launches) {
    const pty = new TimedPty([process.execPath, BIN, ...args], envFor(dataPath()));
    times.push(await pty.launched(sign));
    sizes.push(pty.megabytes);
    await pty.leave();
  }
  return { time: median(times), megabytes: median(sizes) };
}

async function longRun(length: number, launches: number, openingOf?: typeof toBusiestCave) {
  const { setup, opening, steps } = stroll('caverns', 1, length, openingOf);
  const active = ActiveRun.start(Run.start(gameOf('caverns'), setup));
  for (const command of opening) active.play(command);
  const step = () => active.play(`step ${steps[active.run.moves - opening.length].way}`);
  const saving = () => median(Array.from({ length: SAVES }, () => step() && timed(() => active.save())));
  const savingEarly = saving();
  while (active.run.moves < length - SAVES) step();
  const savingLate = saving();
  const closing = timed(() => active.close());

  const [recording, dice] = [loadRecording(active.path), new Dice('seeks')];
  const moves = Array.from({ length: 1000 }, () => dice.roll(0, length));
  const seeks = moves.map((move) => timed(() => [recording.viewAt(move), recording.logAt(move, 40)]));
  return {
    open: await onScreen(['replay', active.path, '--at', `${length}`], 'Health', launches),
    seek: quantile(seeks, 0.99),
    verified: (1000 * length) / caverns(['replay', active.path, '--verify'], { launches }).time,
    megabytes: statSync(active.path).size / 2 ** 20,
    savingEarly,
    savingLate,
    closing,
  };
}

async function manyRuns(): Promise<Figure[]> {
  const active = ActiveRun.start(Run.start(gameOf('caverns'), newSetup({ game: 'caverns', seed: '1', quick: true })));
  for (const command of active.run.game.solve(active.run.setup) ?? []) active.play(command);
  active.close();
  for (let copy = 1; copy < STORED; copy++) copyFileSync(active.path, dataPath('runs', `${copy}.run`));
  const indexing = caverns(['scores'], { home: dataPath() }).time;
  return [
    atMost('2,000 runs: the title screen', (await onScreen([], 'Dark Room', 5)).time, INSTANT, ms, 'instant'),
    atMost('2,000 runs: scores', caverns(['scores'], { home: dataPath(), launches: 5 }).time, INSTANT, ms, 'instant'),
    ['2,000 runs: scores, once, if the index is lost', ms(indexing)],
  ];
}

export async function runs(): Promise<Figure[]> {
  process.env.CAVERNS_HOME = freshFolder();
  const [short, long] = [await longRun(10_000, 5), await longRun(100_000, 1)];
  process.env.CAVERNS_HOME = freshFolder();
  return [
    atMost('10,000 moves: launch and open in the viewer', short.open.time, 300, ms),
    ['10,000 moves: memory for that', mb(short.open.megabytes)],
    atMost('10,000 moves: seek, 99th percentile', short.seek, 16, ms),
    atLeast('10,000 moves: verified a second, with launch', short.verified, 13_000, whole),
    atMost('10,000 moves: on disk', short.megabytes, 1, mb),
    atMost(
      '10,000 moves: save the last',
      short.savingLate,
      1.5 * short.savingEarly,
      ms,
      `first: ${ms(short.savingEarly)}`,
    ),
    ['10,000 moves: pack on quitting', ms(short.closing)],
    atMost('100,000 moves: launch and open in the viewer', long.open.time, 10 * short.open.time, ms, 'tenfold'),
    atMost('100,000 moves: memory for that', long.open.megabytes, 10 * short.open.megabytes, mb, 'tenfold'),
    atMost('100,000 moves: seek, 99th percentile', long.seek, 16, ms),
    atLeast('100,000 moves: verified a second, with launch', long.verified, 13_000, whole),
    atMost('100,000 moves: on disk', long.megabytes, 10, mb),
    atMost(
      '100,000 moves: save the last',
      long.savingLate,
      1.5 * short.savingEarly,
      ms,
      `first: ${ms(short.savingEarly)}`,
    ),
    ['100,000 moves: pack on quitting', ms(long.closing)],
    ...(await manyRuns()),
  ];
}

export async function busy(): Promise<Figure[]> {
  process.env.CAVERNS_HOME = freshFolder();
  const { open, seek, verified, megabytes } = await longRun(10_000, 3, toBusiestCave);
  return [
    atMost('10,000 moves: launch and open in the viewer', open.time, 300, ms),
    atMost('10,000 moves: seek, 99th percentile', seek, 16, ms),
    atLeast('10,000 moves: verified a second, with launch', verified, 13_000, whole),
    atMost('10,000 moves: on disk', megabytes, 1, mb),
  ];
}
