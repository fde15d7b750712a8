import { beside, DIRECTIONS, type Direction, type Square, squaredDistance } from '../../../engine/grid';
import type { Mood } from '../../../engine/view';
import { ROOM_KNACKS } from '../../../heroes/knacks';
import type { RoomEvent } from '../events';
import { type Ailment, type Board, type MonsterData, removeProp } from '../state';
import type { Location } from './location';
import type { Player } from './player';

/** The moves that each ailment lasts. A snare holds for good. */
export const RECOVERY: Record<Ailment, number> = {
  winded: 1,
  dazed: 5,
  feeding: 10,
  dozing: ROOM_KNACKS.hush.amount,
  snared: 0,
};
export const HEALTH_PER_SKILL = 2;

/** What a monster moves through. */
export interface Surroundings {
  readonly board: Board;
  readonly location: Location;
  readonly player: Player;
  readonly monsters: Monster[];
  readonly events: RoomEvent[];
  sound(at: Square, reach: number): void;
}

/** A way of moving. It keeps what it must remember in the monster's `heading`, `goal` and `timer`. */
export interface Gait {
  /** Its whole rule, to follow "It". */
  habit: string;
  /** The gist, in 20 columns. */
  brief: string;
  /** For a way that bounds a keeper: a sentence to follow the habit, and a gist of 24 columns that replaces the other. */
  leash?: { about: string; brief: string };
  /** Takes its move, and says whether it had anything to do. */
  move(me: Monster, scene: Surroundings): boolean;
  /** What it makes of the room once everyone has moved. */
  look?(me: Monster, scene: Surroundings): void;
  /** Without these it heeds no noise. `keenness` is the paces that they add. */
  ears?: {
    keenness: number;
    hearsAnyClap?: boolean;
    missesGrit?: boolean;
    hear(me: Monster, at: Square, scene: Surroundings): void;
  };
  /** It loses the player and finds them again all the time, so only its first rousing is news. */
  isFitful?: true;
  mood?(data: MonsterData): Mood;
  /** Whether it is after the player, and faster. */
  outruns?(data: MonsterData): boolean;
  /** The squares that it is about to strike if it is alert, and that it watches if not. */
  covers?(me: Monster, scene: Surroundings): Square[];
  /** Whether it stays where it is while the player walks by. */
  keepsStill?(me: Monster): boolean;
  /** Heard from afar even when it keeps still. */
  isLoud?: boolean;
}

export const glyphOf = (name: string): string => /^[a-z]/i.exec(name)?.[0].toUpperCase() ?? 'M';

export const briefOf = ({ brief, leash }: Gait, isKeeper: boolean): string => (isKeeper && leash?.brief) || brief;

export class Monster {
  constructor(
    readonly data: MonsterData,
    readonly gait: Gait,
    readonly idle: Gait | null,
    private readonly isKeeper: boolean,
  ) {}

  get at(): Square {
    return this.data.at;
  }

  get name(): string {
    return this.data.name;
  }

  /** Out of action, and deaf. */
  get isHelpless(): boolean {
    return this.data.ailment !== null && this.data.ailment !== 'winded';
  }

  /** Whether its own way of moving is what drives it just now. */
  get isItself(): boolean {
    return this.data.ailment === null && this.data.hunt === 0 && this.data.lure === null;
  }

  get mood(): Mood {
    const { data } = this;
    if (this.isHelpless) return data.ailment === 'dozing' ? 'asleep' : 'watching';
    if (data.lure !== null) return 'searching';
    if (data.hunt > 0 || data.ailment === 'winded') return 'alert';
    return this.gait.mood?.(data) ?? 'watching';
  }

  get outruns(): boolean {
    return !this.isHelpless && (this.data.hunt > 0 || (this.gait.outruns?.(this.data) ?? false));
  }

  get keepsStill(): boolean {
    return this.isHelpless || (this.isItself && (this.gait.keepsStill?.(this) ?? false));
  }

  get isRushing(): boolean {
    const { mood } = this;
    return mood === 'alert' || mood === 'searching';
  }

  get fullHealth(): number {
    return HEALTH_PER_SKILL * this.data.skill;
  }

  get isWounded(): boolean {
    return this.data.health < this.fullHealth;
  }

  get brief(): string {
    return briefOf(this.gait, this.isKeeper);
  }

  /** What its blow takes, outside a fight. */
  woundTo({ talents }: Player): number {
    return Math.max(1, this.data.skill - talents.hide);
  }

  describe(): string {
    const { name, skill, health } = this.data;
    const idle = this.idle ? ` Otherwise it ${this.idle.habit}` : '';
    const { habit, leash } = this.gait;
    const rest = this.isKeeper && leash ? ` ${leash.about}` : idle;
    return `${name}: skill ${skill}, health ${health}${this.isWounded ? ` of ${this.fullHealth}` : ''}. It ${habit}${rest}`;
  }

  afflict(ailment: Ailment, scene: Surroundings, moves = RECOVERY[ailment]): void {
    const { data } = this;
    if (data.ailment === 'snared') return;
    data.ailment = ailment;
    data.recovery = moves;
    if (ailment === 'winded') return;
    data.goal = data.lure = null;
    data.timer = 0;
    scene.events.push({ type: ailment, foe: data.name });
  }

  /** Moves onto a square, or strikes whoever is there. Says whether it got there and can go on. */
  enter(square: Square | null, scene: Surroundings): boolean {
    if (square === null || !scene.location.isBare(square)) return false;
    const other = scene.monsters.find((it) => it.at === square);
    if (square === scene.player.at) this.strike(scene);
    else if (!other) return this.arrive(square, scene);
    else if (this.isRushing && this.wouldBrawl(other, scene)) this.brawl(other, scene);
    return false;
  }

  tread(way: Direction, scene: Surroundings): boolean {
    this.data.heading = way;
    return this.enter(beside(this.at, way), scene);
  }

  /** Goes up to so many squares by the shortest way, and of two as short the straighter. Says whether it went them all. */
  approach(goal: Square, squares: number, scene: Surroundings): boolean {
    const route = scene.location.routeTo(goal);
    for (let gone = 0; gone < squares; gone++) {
      let best: Direction | null = null;
      let least = Number.POSITIVE_INFINITY;
      for (const way of DIRECTIONS) {
        const next = beside(this.at, way) as Square;
        if (route.from(next) >= route.from(this.at) || squaredDistance(next, goal) >= least) continue;
        best = way;
        least = squaredDistance(next, goal);
      }
      if (!best || !this.tread(best, scene)) return false;
    }
    return true;
  }

  /** Two that are both wounded have had enough, or they would keep each other dazed for ever. In an uproar all want the player. */
  wouldBrawl(other: Monster, { board }: Surroundings): boolean {
    return board.uproar === 0 && !(this.isWounded && other.isWounded);
  }

  /** Each wounds the other by its skill, though never below half its health, and both are dazed. */
  brawl(other: Monster, scene: Surroundings): void {
    scene.events.push({ type: 'brawl', foe: this.name, other: other.name });
    this.suffer(other.data.skill, scene);
    other.suffer(this.data.skill, scene);
  }

  private suffer(wound: number, scene: Surroundings): void {
    const { health } = this.data;
    this.data.health = Math.max(health - wound, Math.min(health, this.fullHealth / 2));
    this.afflict('dazed', scene);
  }

  private strike(scene: Surroundings): void {
    const { data } = scene.player;
    if (data.health === 0) return;
    const wound = this.woundTo(scene.player);
    data.health = Math.max(0, data.health - wound);
    scene.events.push({ type: 'struck', foe: this.name, wound });
    if (data.health === 0) scene.events.push({ type: 'slain', foe: this.name });
    this.afflict('winded', scene);
  }

  /** Comes onto a square, and says whether it can go on. */
  arrive(square: Square, scene: Surroundings): boolean {
    const { board } = scene;
    this.data.at = square;
    const snare = board.props.find(({ tool, at }) => tool === 'snare' && at === square);
    if (!snare || (this.isKeeper && this.data.hunt > 0)) return true;
    removeProp(board, snare);
    this.afflict('snared', scene);
    return false;
  }
}
