import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Dice } from '../../src/engine/dice';
import type { GameId, Setup } from '../../src/engine/game';
import { BIN, caverns, envFor, freshFolder } from './command';
import { nextWay, type Step, stroll, toBusiestCave } from './stroll';
import { type Frame, TimedPty } from './timed-pty';

export interface Session {
  pty: TimedPty;
  launch: number;
  /** Presses one key. Gives its frame only if the key moved the player a square. */
  step(silence?: number): Promise<Frame | null>;
}

export interface Entrant {
  name: string;
  isOurs?: boolean;
  /** Starts a new game, with room for this many keys. */
  start(seed: number, keys: number): Promise<Session>;
}

const ARROWS = { north: '\x1b[A', south: '\x1b[B', east: '\x1b[C', west: '\x1b[D' };
/** A turn of the mouse wheel shows that the next key is not being held down. */
const LET_GO = '\x1b[<64;1;1M';

const alone = ({ game, seed }: Setup, _: Step[]) => [game, '--seed', seed];

/** Starts our program, to walk these steps in it. */
async function ourSession(args: string[], home: string, { name }: Setup, steps: Step[]): Promise<Session> {
  const pty = new TimedPty([process.execPath, BIN, ...args], envFor(home));
  const left = steps.values();
  const step = async (silence?: number) => {
    const { way, isPlain, alarms } = left.next().value;
    const frame = await pty.press(ARROWS[way], silence);
    if (alarms) await pty.press(LET_GO);
    return isPlain ? frame : null;
  };
  return { pty, launch: await pty.launched(`${name}?`), step };
}

/** `choosing` gives the words that choose the game, for a walk that is known beforehand. */
export const ours = (game: GameId, home = freshFolder(), choosing = alone): Entrant => ({
  name: game,
  isOurs: true,
  start(seed, keys) {
    const { setup, steps } = stroll(game, 100 * seed, keys);
    return ourSession(['play', '--quick', ...choosing(setup, steps)], home, setup, steps);
  },
});

/** Resumes a run that has just come into the most crowded cave on its way to a win. */
export const inBusiestCave = (home = freshFolder()): Entrant => ({
  name: 'busiest cave',
  isOurs: true,
  start(seed, keys) {
    const { setup, opening, steps } = stroll('caverns', 100 * seed, keys, toBusiestCave);
    caverns(['play', '--quick', '--json', ...alone(setup, steps)], { home, input: `${opening.join('\n')}\n` });
    return ourSession(['resume'], home, setup, steps);
  },
});

const VI_KEYS = { h: [-1, 0], j: [0, 1], k: [0, -1], l: [1, 0] };

/** Walks a rival by what its screen shows: onto open floor, or into a monster that is in the way. */
async function rivalSession(pty: TimedPty, sign: string, clock: RegExp, seed: number): Promise<Session> {
  const launch = await pty.launched(sign);
  const dice = new Dice('rival', seed);
  const turn = () => clock.exec(pty.lines.join('\n'))?.[1];
  let last: string | undefined;
  const step = async () => {
    const { lines } = pty;
    const y = lines.findIndex((line) => line.includes('@'));
    const onto = (glyph: RegExp) =>
      Object.entries(VI_KEYS)
        .filter(([, [dx, dy]]) => glyph.test(lines[y + dy]?.[lines[y]?.indexOf('@') + dx] ?? ''))
        .map(([key]) => key);
    const [foes, open, before] = [onto(/[a-z:]/i), onto(/[.<>]/), turn()];
    const other = lines.some((line) => /--more--/i.test(line)) || open.length === 0 ? '\r' : foes[0];
    if (!other) last = nextWay(open, last, dice);
    const frame = await pty.press(other ?? last);
    return !other && turn() !== before ? frame : null;
  };
  return { pty, launch, step };
}

const CRAWL = '/usr/games/crawl';
const NETHACK = '/usr/games/nethack-console';

function crawl(): Entrant {
  // One folder for every game, so that its caches are warm after the first.
  const home = freshFolder();
  let games = 0;
  return {
    name: 'DCSS',
    start(seed) {
      const hero = [
        '-name',
        `bench${games++}`,
        '-species',
        'Mi',
        '-background',
        'Be',
        '-extra-opt-first',
        'weapon=mace',
      ];
      const pty = new TimedPty([CRAWL, '-dir', home, '-seed', `${seed}`, ...hero], envFor(home));
      return rivalSession(pty, 'Press ? for', /Time: ([\d.]+)/, seed);
    },
  };
}

const nethack = (): Entrant => ({
  name: 'NetHack',
  start(seed) {
    const home = freshFolder();
    mkdirSync(join(home, 'save'));
    for (const file of ['perm', 'record']) writeFileSync(join(home, file), '');
    symlinkSync('/usr/lib/games/nethack/nhdat', join(home, 'nhdat'));
    const env = { ...envFor(home), NETHACKOPTIONS: '!legacy,!news,!autopickup,pettype:none,time,color' };
    return rivalSession(new TimedPty([NETHACK, '-d', home, '-u', 'a-val-hum-fem-neu'], env), 'Dlvl:', /T:(\d+)/, seed);
  },
});

export const rivals = (): Entrant[] => [
  ...(existsSync(CRAWL) ? [crawl()] : []),
  ...(existsSync(NETHACK) ? [nethack()] : []),
];
