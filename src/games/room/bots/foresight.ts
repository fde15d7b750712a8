import { isDeepStrictEqual } from 'node:util';
import { beside, DIRECTIONS, type Direction, type Grid, type Square } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import type { Distances } from '../../../engine/paths';
import { squaresOf } from '../areas';
import { stir } from '../gaits';
import { Location } from '../location';
import { isAsleep } from '../monster';
import { Player } from '../player';
import { copyMonster, copyPlayer, type LyingItem, type MonsterData, type Trace } from '../state';
import type { Facts } from '../view';
import type { Bearings } from './bearings';
import { type Errand, routeTo } from './errand';
import type { Future } from './future';
import { judge } from './judgement';
import { type Prospects, STEPS } from './prospects';

const MOVES_AHEAD = 10;
const FUTURES_KEPT = 16;
/** The share of its rank that a future hands on to the next. */
const INHERITED = 0.5;
const NEVER = 1000;
const KEY = { kind: 'key', name: 'Key', points: 0 } as const;

/** A monster whose way can't be foreseen is imagined standing still. */
function imagined({ monster, placed }: Trace): MonsterData {
  const isUnforeseeable = monster.gait === 'flits' || (monster.gait === 'patrols' && !placed);
  return isUnforeseeable ? { ...monster, wait: NEVER } : monster;
}

let lastRoom: Location | undefined;

/** Reuses the last one while nothing new is known, for the sake of its trails. */
function imaginedRoom(grid: Grid, items: LyingItem[]): Location {
  if (lastRoom?.data.grid !== grid || !isDeepStrictEqual(lastRoom.data.items, items)) {
    lastRoom = new Location({ entrance: 0, grid, items, darts: [] });
  }
  return lastRoom;
}

/** Keeps one future for each square and stride, or the best would crowd out every other plan with its twins. */
function fittest(futures: Future[]): Future[] {
  const kept = new Map<number, Future>();
  for (const future of futures.sort((a, b) => b.rank - a.rank)) {
    const { data, hasKey } = future.player;
    const sort = (data.at * 8 + data.stride) * 2 + Number(hasKey);
    if (!kept.has(sort) && kept.set(sort, future).size === FUTURES_KEPT) break;
  }
  return [...kept.values()];
}

/** Plays the coming moves in the head, by the game's own rules, with only what the view holds. */
export class Foresight {
  private readonly room: Location;
  private readonly toErrand: Distances;

  constructor(
    private readonly facts: Facts,
    private readonly bearings: Bearings,
    private readonly prospects: Prospects,
    private readonly errand: Errand,
  ) {
    this.room = imaginedRoom(bearings.grid, facts.items);
    this.toErrand = routeTo(errand, facts, bearings);
  }

  best(): Future {
    const { self, talents, traces, moves, chestsLeft: chests } = this.facts;
    const monsters = traces.filter((trace) => trace.move === moves || isAsleep(trace.monster)).map(imagined);
    const player = new Player(self, talents);
    let futures: Future[] = [
      { first: null, player, monsters, beaten: [], chests, isDone: false, alive: 1, moves: 0, worth: 0, rank: 0 },
    ];
    for (let ahead = 0; ahead < (monsters.length > 0 ? MOVES_AHEAD : 1); ahead++) {
      const next: Future[] = [];
      for (const future of futures) next.push(...this.branches(future));
      futures = fittest(next);
    }
    return futures[0] as Future;
  }

  private branches(future: Future): Future[] {
    const { data, hasKey } = future.player;
    const { exit, grid } = this.bearings;
    if (data.at === exit) return [{ ...future, rank: INHERITED * future.rank + future.worth }];
    const isOpen = (to: Square): boolean => grid[to] === GROUND.floor.mark || (to === exit && hasKey);
    return [...DIRECTIONS.filter((way) => isOpen(beside(data.at, way) as Square)), null].map((way) =>
      this.after(future, way),
    );
  }

  private after(before: Future, way: Direction | null): Future {
    const future: Future = {
      first: before.moves === 0 ? way : before.first,
      player: new Player(copyPlayer(before.player.data), this.facts.talents),
      monsters: before.monsters.map(copyMonster),
      beaten: before.beaten,
      chests: before.chests,
      isDone: before.isDone,
      alive: before.alive,
      moves: before.moves + 1,
      worth: 0,
      rank: 0,
    };
    this.play(future, way);
    future.worth = judge(future, this.prospects, this.stepsLeft(future));
    // Earlier positions count too, so that of two plans that end alike, the one that gets on with it wins.
    future.rank = INHERITED * before.rank + future.worth;
    return future;
  }

  /** An errand run counts for some steps to the good, or putting it off would always seem as wise. */
  private stepsLeft({ player, isDone }: Future): number {
    if (this.errand.aim === 'leave') return this.bearings.stepsLeft(player.data.at, player.hasKey);
    return isDone ? -STEPS.heard : this.toErrand.from(player.data.at);
  }

  private play(future: Future, way: Direction | null): void {
    const { player } = future;
    let noise = 0;
    if (way) noise = player.stepTo(beside(player.data.at, way) as Square);
    else player.pause();
    const { at } = player.data;
    if (at === this.bearings.exit) {
      // A guess at the exit may turn out to be a wall, with the pursuit still behind.
      if (squaresOf(this.facts.exit).length === 1) future.monsters = [];
      return;
    }

    const foe = future.monsters.find((monster) => monster.at === at);
    const { aim, isSearch } = this.errand;
    const takesKey = at === this.bearings.key && !player.hasKey;
    const opensChest = aim === 'chest' && !isSearch && at === this.errand.at && !future.isDone;
    if (takesKey) {
      player.data.pack = [KEY];
      noise = player.ring;
    }
    if (opensChest) {
      player.drink();
      future.chests--;
      future.isDone = true;
    }
    if (foe) this.fight(future, foe);
    const { difficulty } = player.talents;
    const moves = this.facts.moves + future.moves;
    const attacker = stir({ room: this.room, difficulty, monsters: future.monsters, player: at, moves }, noise);
    if (attacker) this.fight(future, attacker);
  }

  private fight(future: Future, foe: MonsterData): void {
    // Never quite nothing, so that hopeless futures can still be ranked.
    future.alive *= Math.max(this.prospects.odds(future.player, foe.gait).win, 1e-6);
    future.player = this.prospects.victor(future.player, foe.gait);
    future.isDone ||= foe.gait === this.errand.aim;
    future.beaten = [...future.beaten, foe.gait];
    future.monsters = future.monsters.filter((monster) => monster !== foe);
  }
}
