import { type Direction, isUpright, OPPOSITE, type Square, stepsApart, xOf, yOf } from '../../engine/grid';
import { passTime, STEP_TICKS } from '../../engine/schedule';
import type { Mood } from '../../engine/view';
import type { Gait } from './content';
import { Monster, type Scene, type Tempo } from './monster';
import type { MonsterData } from './state';

const RIGHT_OF: Record<Direction, Direction> = { north: 'east', east: 'south', south: 'west', west: 'north' };
const MARCH = 18;
const PROWL = 24;
const HUNT = 8;
const FLIT = 6;
const CHARGE = 8;
const RAGE = 24;
/** The follower gains this many ticks a square every so many moves, until it outruns the player. */
const QUICKENING = { ticks: 6, every: 30, limit: 8 };

class Patroller extends Monster {
  protected get habit(): string {
    return 'It marches to and fro along one line, and heeds nothing.';
  }

  get doing(): string {
    return `marching ${this.data.heading}`;
  }

  pace(): number {
    return MARCH;
  }

  move(scene: Scene): void {
    if (!this.tread(this.data.heading, scene)) this.data.heading = OPPOSITE[this.data.heading];
  }

  override threatens(square: Square, tempo: Tempo): boolean {
    const { at, heading } = this.data;
    const line = isUpright(heading) ? xOf : yOf;
    return line(square) === line(at) && super.threatens(square, tempo);
  }
}

class Flitter extends Monster {
  protected get habit(): string {
    return 'It darts about at random, two squares to your one.';
  }

  get doing(): string {
    return 'flitting';
  }

  pace(): number {
    return FLIT;
  }

  move(scene: Scene): void {
    const { darts } = scene.room.data;
    const direction = darts[this.data.dart++ % darts.length] as Direction;
    if (!this.tread(direction, scene)) this.tread(OPPOSITE[direction], scene);
  }
}

class Listener extends Monster {
  protected get habit(): string {
    return 'It outruns you, but only to where it last heard you. Wait, then tiptoe aside.';
  }

  get doing(): string {
    return this.data.mark === null ? 'prowling' : 'hunting';
  }

  override get mood(): Mood {
    return this.data.mark === null ? 'watching' : 'alert';
  }

  pace(): number {
    return this.data.mark === null ? PROWL : HUNT;
  }

  override hear(noise: Square): void {
    this.data.mark = noise;
  }

  move(scene: Scene): void {
    const { data } = this;
    if (data.mark !== null) this.chase(data.mark, scene);
    else if (!this.tread(data.heading, scene)) data.heading = RIGHT_OF[data.heading];
    if (data.at === data.mark) data.mark = null;
  }

  protected override topPace(): number {
    return HUNT;
  }
}

class Sleeper extends Monster {
  protected get habit(): string {
    return 'It sleeps until it hears you or the key is taken, and then it outruns you.';
  }

  get doing(): string {
    return this.data.rage > 0 ? 'raging' : 'asleep';
  }

  override get mood(): Mood {
    return this.data.rage > 0 ? 'alert' : 'asleep';
  }

  pace(): number {
    return CHARGE;
  }

  override hear(): void {
    if (this.data.rage > 0) return;
    this.data.rage = RAGE;
    // Getting up takes it the rest of this move.
    this.data.wait = 2 * STEP_TICKS;
  }

  move(scene: Scene): void {
    if (this.data.rage === 0) return;
    this.data.rage--;
    this.chase(scene.player, scene);
  }

  override threatens(square: Square, tempo: Tempo): boolean {
    return this.data.rage > 0 && super.threatens(square, tempo);
  }
}

class Follower extends Monster {
  protected get habit(): string {
    return `It always knows where you are. It starts slow, and quickens every ${QUICKENING.every} moves.`;
  }

  get doing(): string {
    return 'following';
  }

  override get mood(): Mood {
    return 'alert';
  }

  pace({ difficulty, moves }: Tempo): number {
    const { ticks, every, limit } = QUICKENING;
    return Math.max(limit, difficulty.followerPace - ticks * Math.floor(moves / every));
  }

  move(scene: Scene): void {
    this.chase(scene.player, scene);
  }
}

const KINDS: Record<Gait, new (data: MonsterData) => Monster> = {
  patrols: Patroller,
  flits: Flitter,
  listens: Listener,
  sleeps: Sleeper,
  follows: Follower,
};

export const monsterOf = (data: MonsterData): Monster => new KINDS[data.gait](data);

/** The monsters' share of a move: they hear the player's noise, then move. Returns the one that reached the player. */
export function stir(scene: Scene, noise: number): MonsterData | undefined {
  const { player, monsters } = scene;
  for (const data of monsters) if (stepsApart(data.at, player) <= noise) monsterOf(data).hear(player);
  passTime(monsters, STEP_TICKS, (data) => {
    const monster = monsterOf(data);
    if (data.at !== player) monster.move(scene);
    return monster.pace(scene);
  });
  return monsters.find((data) => data.at === player);
}
