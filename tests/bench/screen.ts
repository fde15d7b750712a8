import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_IDS, type GameId } from '../../src/engine/game';
import { caverns, envFor, freshFolder } from './command';
import { type Entrant, inBusiestCave, ours, rivals, type Session } from './entrants';
import { atMost, type Figure, mb, median, ms, quantile, whole } from './figures';
import { type Frame, TimedPty } from './timed-pty';

const LAUNCHES = 11;
const WALKS = 4;
const KEYS = 120;
const COLD_KEYS = 30;
const LONG_WALK = 10_000;
/** V8 tidies its heap once, some seconds after the last burst of work. */
const SETTLING = 12_000;
const IDLING = 3000;

interface Tally {
  launches: number[];
  frames: (Frame & { key: number })[];
  megabytes: number[];
  idle: number;
}

async function bareNode() {
  const pty = new TimedPty(
    [process.execPath, '-e', 'console.log("up"); process.stdin.resume()'],
    envFor(freshFolder()),
  );
  const time = await pty.launched('up');
  await pty.leave();
  return time;
}

/** Everyone takes each launch and each key in turn, so that a busy moment costs them all alike. */
async function race(entrants: Entrant[], launches: number) {
  const tallies = entrants.map((): Tally => ({ launches: [], frames: [], megabytes: [], idle: 0 }));
  const floor: number[] = [];
  // Round 0 only warms the caches.
  for (let round = 0; round <= launches; round++) {
    const isWalk = round > launches - WALKS;
    const keys = isWalk ? KEYS : round === 0 ? COLD_KEYS : 0;
    const sessions: Session[] = [];
    for (const [index, entrant] of entrants.entries()) {
      sessions.push(await entrant.start(round + 1, keys));
      if (round > 0) tallies[index].launches.push(sessions[index].launch);
      // What a game does behind its first frame must not slow the next one's launch.
      await sleep(60);
    }
    floor.push(await bareNode());
    for (let key = 0; key < keys; key++) {
      for (const [index, { step }] of sessions.entries()) {
        const frame = await step();
        if (frame && isWalk) tallies[index].frames.push({ ...frame, key });
      }
    }
    if (isWalk) for (const [index, { pty }] of sessions.entries()) tallies[index].megabytes.push(pty.megabytes);
    if (round === LAUNCHES) {
      await sleep(SETTLING);
      const before = sessions.map(({ pty }) => pty.cpu);
      await sleep(IDLING);
      for (const [index, { pty }] of sessions.entries()) tallies[index].idle = (pty.cpu - before[index]) / IDLING;
    }
    // Our games are closed as a player closes them, which packs and indexes the run and keeps the compiled code.
    for (const [index, { pty }] of sessions.entries()) await pty.leave(entrants[index].isOurs ? 'SIGTERM' : 'SIGKILL');
  }
  return { tallies, floor: median(floor) };
}

/** Makes a figure for each entrant. Ours are held to the limit, which may be a share of DCSS's figure. */
function comparing(entrants: Entrant[], tallies: Tally[]) {
  const dcss = tallies[entrants.findIndex(({ name }) => name === 'DCSS')];
  return (measure: string, of: (tally: Tally) => number, unit = ms, limit?: number | { ofDcss: number }) =>
    entrants.map(({ name, isOurs }, index): Figure => {
      const [label, value] = [`${measure}: ${name}`, of(tallies[index])];
      if (!isOurs || limit === undefined) return [label, unit(value)];
      if (typeof limit === 'number') return atMost(label, value, limit, unit);
      return dcss
        ? atMost(label, value, of(dcss) * limit.ofDcss, unit, `DCSS × ${limit.ofDcss}`)
        : [label, unit(value), 'needs DCSS'];
    });
}

const times = ({ frames }: Tally, keys = KEYS) => frames.filter(({ key }) => key < keys).map(({ time }) => time);

const keyFigures = (compare: ReturnType<typeof comparing>): Figure[] => [
  ...compare('Key to frame, median', (tally) => median(times(tally)), ms, { ofDcss: 0.75 }),
  ...compare(`Key to frame, median of the first ${COLD_KEYS}`, (tally) => median(times(tally, COLD_KEYS))),
  ...compare('Key to frame, 99th percentile', (tally) => quantile(times(tally), 0.99), ms, { ofDcss: 1 }),
  ...compare('Bytes a step, median', ({ frames }) => median(frames.map(({ bytes }) => bytes)), whole, 600),
  ...compare(`Steps timed, of ${WALKS * KEYS} keys`, ({ frames }) => frames.length, whole),
];

export async function screen(): Promise<Figure[]> {
  const entrants = [...GAME_IDS.map((game) => ours(game)), ...rivals()];
  const { tallies, floor } = await race(entrants, LAUNCHES);
  const compare = comparing(entrants, tallies);
  const percent = (share: number) => `${(100 * share).toFixed(2)}%`;
  return [
    ...compare('Launch to a playable frame', ({ launches }) => median(launches), ms, { ofDcss: 0.6 }),
    ['Launch to a line of text: bare Node', ms(floor)],
    ...keyFigures(compare),
    ...compare(`Memory after ${KEYS} keys`, ({ megabytes }) => median(megabytes), mb, 90),
    ...compare('CPU while waiting', ({ idle }) => idle, percent, 0.0001),
  ];
}

export async function crowd(): Promise<Figure[]> {
  const entrants = [inBusiestCave(), ...rivals()];
  return keyFigures(comparing(entrants, (await race(entrants, WALKS)).tallies));
}

async function longWalk(game: GameId): Promise<Figure[]> {
  const home = freshFolder();
  const { pty, step } = await ours(game, home).start(1, LONG_WALK);
  const [sizes, times]: number[][] = [[], []];
  for (let key = 1; key <= LONG_WALK; key++) {
    const frame = await step(0);
    if (frame) times.push(frame.time);
    if (key % 100 === 0) sizes.push(pty.megabytes);
  }
  await pty.leave('SIGTERM');
  const { moves } = JSON.parse(caverns(['scores', '--json'], { home }).output());
  if (moves !== LONG_WALK) throw new Error(`${game}: ${LONG_WALK} keys made ${moves} moves`);
  const [early, late] = [median(sizes.slice(20, 40)), median(sizes.slice(-20))];
  return [
    atMost(`Most memory in 10,000 moves: ${game}`, Math.max(...sizes), 90, mb),
    atMost(`Growth from move 3,000 to 9,000: ${game}`, late - early, 2, mb, 'flat'),
    [`Key to frame with no pause, median: ${game}`, ms(median(times))],
  ];
}

export async function memory(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const game of GAME_IDS) figures.push(...(await longWalk(game)));
  return figures;
}
