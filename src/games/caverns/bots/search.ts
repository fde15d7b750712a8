import type { Dice } from '../../../engine/dice';
import { ALL_SQUARES, beside, DIRECTIONS, type Direction, SIZE, type Square, stepsApart } from '../../../engine/grid';
import { GROUND, kindAt } from '../../../engine/ground';
import { oddsOf } from '../../../engine/odds';
import { MOODS } from '../../../engine/view';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { isNarrow, joinersOf, termsWith } from '../encounter/edges';
import { isWalkable } from '../encounter/squares';
import { dazzledBy } from '../rules/lamp';
import type { CreatureData } from '../state';
import { canStepOnto, creep, dangerAt, isPlain, tryPloy, vantageOf } from './ploys';
import { wealthOf } from './prices';
import type { Objective } from './trial';
import { type Tactic, Trial, tacticOf } from './trial';
import { trimmed } from './trimming';

/** How hard to look, and with what. */
export interface Effort {
  /** The moves that may be tried, which bounds the time without a clock. */
  moves: number;
  /** It stops soon after finding a chance as good as this. */
  enough: number;
  /** Without them it only douses, creeps and waits. */
  ploys: boolean;
}

/** Positions that are alike in all that bears on the fight. A search spreads its tries over these, the best most. */
interface Bucket {
  trials: Trial[];
  promise: number;
  tries: number;
}

const BUCKET_SIZE = 4;
/** A try begins from the best of so many buckets, drawn at random. */
const DRAWS = 24;
const FOLLOW_UP = 16;
/** The share of its effort that it spends on bettering a tactic that is already good enough. */
const POLISH = 0.04;
/** How much less than enough it would settle for by the end. */
const SETTLING = 0.015;
/** The times that it will wait on a square for a way on to clear. */
const PATIENCE = 3;

/** On this scale each further edge counts about as much as the last. */
const logOdds = (chance: number): number => Math.log((chance + 0.01) / (1.01 - chance));

/** Looks for the cheapest way to beat or get past one foe, by trying moves on forks of what the player knows. */
export class TacticSearch {
  best: Tactic | null = null;
  private readonly wealth: number;
  /** The better a square, the more often it is listed. */
  private readonly vantages: Square[];
  /** The player on each square that can be crept to. */
  private readonly reachable: Trial[] = [];
  private readonly buckets = new Map<number, Bucket>();
  private readonly pool: Bucket[] = [];
  private tried = 0;
  /** The bucket that the try in hand began from. */
  private source: Bucket | null = null;

  constructor(
    private readonly root: Delve,
    private readonly objective: Objective,
    private readonly dice: Dice,
  ) {
    this.wealth = wealthOf(root, objective.oilNeeded);
    this.vantages = ALL_SQUARES.flatMap((square) => new Array<Square>(vantageOf(root.grid, square) ** 2).fill(square));
  }

  run(effort: Effort): Tactic | null {
    for (const _ of this.tries(effort));
    return this.best;
  }

  /** The search, pausing before each try. */
  *tries({ moves, enough, ploys }: Effort): Generator<void> {
    const start = new Trial(this.root.fork(), this.objective);
    this.consider(start);
    if (start.delve.state.player.lit && start.delve.player.canSpareRelighting) start.play('lamp');
    this.consider(start);
    this.spreadFrom(start);
    for (let limit = moves; this.tried < limit; this.tried++) {
      yield;
      if ((this.best?.chance ?? 0) >= enough - (SETTLING * this.tried) / moves)
        limit = Math.min(limit, this.tried + moves * POLISH);
      this.source = null;
      const trial = this.pick().branch();
      if (this.dice.chance(this.source ? 25 : 0)) this.takeUpPosition(trial);
      if (!ploys || this.dice.chance(12) || tryPloy(trial, this.dice)) this.followUp(trial, ploys);
    }
    this.best &&= trimmed(this.root, this.objective, this.best);
  }

  protected consider(trial: Trial): void {
    const tactic = tacticOf(trial, this.wealth);
    // A position is as promising as what has come of it.
    if (tactic && this.source) this.source.promise = Math.max(this.source.promise, logOdds(tactic.chance) - 0.5);
    if (tactic && tactic.price < (this.best?.price ?? Infinity))
      this.best = { ...tactic, commands: tactic.commands.slice() };
  }

  /** Creeps to every square that can be reached unnoticed, waiting for patrols where it must. */
  private spreadFrom(start: Trial): void {
    const reached = new Set([start.at]);
    const queue: [Trial, waits: number][] = [[start, 0]];
    const isStill = start.delve.state.creatures.every(({ intent, post }) => !intent && !post?.beat.length);
    for (const [trial, waits] of queue) {
      const { delve, at } = trial;
      const { company } = delve;
      if (waits === 0) this.reachable.push(trial);
      if (stepsApart(trial.mark, at) <= 2) this.consider(trial);
      let isHeldUp = false;
      for (const way of DIRECTIONS) {
        const next = beside(at, way) as Square;
        if (reached.has(next) || !isWalkable(delve.grid, next)) continue;
        if (delve.creatureAt(next) || dangerAt(delve, company, next) > (kindAt(delve.grid, next) === 'deep' ? 30 : 0))
          isHeldUp = true;
        else {
          reached.add(next);
          queue.push([this.after(trial, way), 0]);
        }
      }
      if (isHeldUp && !isStill && waits < PATIENCE && dangerAt(delve, company, at) === 0)
        queue.push([this.after(trial, null), waits + 1]);
    }
  }

  private after(trial: Trial, way: Direction | null): Trial {
    const next = trial.branch();
    next.move(way);
    this.tried++;
    return next;
  }

  private pick(): Trial {
    const { dice, pool } = this;
    if (pool.length === 0 || dice.chance(this.tried < 1500 ? 60 : 20)) {
      const remoteness = ({ at, mark, delve }: Trial): number => stepsApart(at, mark) - 3 * vantageOf(delve.grid, at);
      const [a, b] = [dice.pick(this.reachable), dice.pick(this.reachable)];
      return remoteness(a) <= remoteness(b) ? a : b;
    }
    const worth = ({ promise, tries }: Bucket): number => promise - Math.log1p(tries) * 1.1;
    let bucket = dice.pick(pool);
    for (let draws = 0; draws < DRAWS; draws++) {
      const other = dice.pick(pool);
      if (worth(other) > worth(bucket)) bucket = other;
    }
    bucket.tries++;
    this.source = bucket;
    return dice.pick(bucket.trials);
  }

  private takeUpPosition(trial: Trial): void {
    const { dice, vantages } = this;
    const goal = vantages.length > 0 && dice.chance(70) ? dice.pick(vantages) : dice.pick(this.reachable).at;
    for (let move = 0; move < FOLLOW_UP && trial.at !== goal && trial.foe && !trial.isDithering; move++, this.tried++)
      creep(trial, goal);
  }

  /** Lets a ploy play out: holds still or makes for a vantage, and then closes in. */
  private followUp(trial: Trial, dazzles: boolean): void {
    const { dice } = this;
    const near = this.vantages.filter((square) => stepsApart(square, trial.at) <= 5);
    const roll = dice.roll(1, 4);
    const drift = trial.at + dice.roll(-2, 2) + SIZE * dice.roll(-2, 2);
    const anchor =
      roll === 1 && near.length > 0
        ? dice.pick(near)
        : roll === 2 && canStepOnto(trial.delve, drift)
          ? drift
          : trial.at;
    const delay = dice.chance(35) ? 0 : dice.roll(1, FOLLOW_UP - 4);
    for (let move = 0; move < FOLLOW_UP; move++, this.tried++) {
      const { delve, foe, mark } = trial;
      if (delve.state.fate || (move > 0 && trial.isDithering)) return;
      if (!foe || stepsApart(mark, trial.at) <= 2 || leadOver(trial, foe) > 0) this.consider(trial);
      if (!foe) return;
      this.remember(trial, foe);
      const isOver = foe.isAlert
        ? foe.data.intent?.move === 'swipe'
        : move > 1 && delve.state.creatures.every(isSettled);
      if (dazzles && !delve.state.player.lit && !foe.isSenseless && dazzledBy(delve).includes(foe) && dice.chance(70))
        trial.play('lamp');
      else if (isOver || (move >= delay && stepsApart(mark, trial.at) <= 1 && !foe.data.intent)) return;
      else creep(trial, move < delay ? anchor : mark);
    }
  }

  private remember(trial: Trial, foe: Monster): void {
    const { delve } = trial;
    const { grid, state } = delve;
    const { data } = foe;
    const lead = leadOver(trial, foe);
    const key = likenessOf(delve, foe, lead);
    const bucket = this.buckets.get(key);
    if (bucket) {
      if (bucket.trials.length < BUCKET_SIZE) bucket.trials.push(trial.branch());
      else if (this.dice.chance(10)) {
        const slot = this.dice.roll(0, BUCKET_SIZE - 1);
        if (trial.wealth >= (bucket.trials[slot] as Trial).wealth - 1) bucket.trials[slot] = trial.branch();
      }
      return;
    }
    // Wounds last, and so does the loss of a helper or of its fire, whatever the odds are at this moment.
    const lasting =
      (data.health < data.maxHealth ? 2 : 0) + Number(data.spent) + this.root.company.length - state.creatures.length;
    const standing = this.objective.exit
      ? lead + stepsApart(data.at, trial.mark) / 3
      : logOdds(oddsOf(termsWith(delve, foe).duel).win) + lasting + (isPlain(grid, data.at) ? 0 : 1);
    const promise = standing - (this.wealth - trial.wealth) / 20;
    const fresh = { trials: [trial.branch()], promise, tries: 0 };
    this.buckets.set(key, fresh);
    this.pool.push(fresh);
  }
}

/** The paces by which the player is nearer than the foe to the tunnel that is wanted; 0 if none is. */
const leadOver = ({ objective, at, mark }: Trial, { data }: Monster): number =>
  objective.exit ? stepsApart(data.at, mark) - stepsApart(at, mark) : 0;

const isSettled = ({ goal, dazed, dazzled, snared, burning }: CreatureData): boolean =>
  goal === null && dazed + dazzled + snared + burning === 0;

/** A hash of all that bears on the fight. Should two unlike positions share one, they only share their tries. */
function likenessOf(delve: Delve, foe: Monster, lead: number): number {
  const { grid, state } = delve;
  const { data } = foe;
  const { at } = state.player;
  const paces = stepsApart(at, data.at);
  const facts = [
    lead >> 1,
    grid.charCodeAt(data.at),
    grid.charCodeAt(data.goal ?? data.at),
    grid.charCodeAt(at),
    Number(isNarrow(grid, at)),
    paces > 5 ? 3 : paces >> 1,
    MOODS.indexOf(data.mood),
    data.health,
    Number(data.spent),
    Math.sign(data.dazed) + 2 * Math.sign(data.dazzled) + 4 * Math.sign(data.snared) + 8 * Math.sign(data.burning),
    joinersOf(delve, foe).length,
    state.creatures.length,
    Number(grid.includes(GROUND.snare.mark)),
    state.creatures.reduce((busy, { goal }) => busy + Number(goal !== null), 0),
  ];
  return facts.reduce((hash, fact) => (Math.imul(hash, 1031) + fact) | 0, 0);
}
