import { type Area, around, everywhere, holds, overlap, squaresOf, without } from '../../../engine/area';
import { isEdge, neighboursOf, type Square, stepsApart } from '../../../engine/grid';
import { CLOSE, Player, TONIC } from '../model/player';
import { oddsAgainst } from '../rules/combat';
import { Scene } from '../rules/scene';
import { canUse } from '../rules/tools';
import { CLAP, type Move, tried, WAIT } from '../rules/turn';
import type { Knowledge } from '../senses/knowledge';
import { chestsIn, type MonsterData } from '../state';
import { type Plan, PRICE, replayed, search, type Task, type Toll } from './search';
import { attack, getaway, heist, type SearchSettings, stepsTo, travel, woundsOnWayOut } from './tasks';

export interface BotProfile extends SearchSettings {
  /** The least chance of climbing the whole ladder at which it sets out to. */
  ladderOdds: number;
  /** How many steps it goes out of its way for a chest before it has tried the key. */
  greed: number;
}

/** From this near the key it plans the lifting. */
const HEIST_RANGE = 9;
/** After this many moves it stops looking for rungs, and after twice as many it takes any chance. */
const PATIENCE = 200;
const RESTLESS = 3;
/** Odds at which a fight needn't wait for a weaker one. */
const SURE = 0.95;
/** A clap must show at least this many new squares. */
const WORTH_A_CLAP = 30;
/** While the key may be on more squares than this, a clap is worth it for the key's answer alone. */
const LOST = 100;

/** The player with the whetstone used, which is kept for the keeper. */
const atKeenest = ({ data, talents }: Player): Player =>
  new Player({ ...data, isWhetted: data.isWhetted || data.tools.includes('whetstone') }, talents);

/** The chance of beating every monster in turn, each caught unawares, with half the chests that are left. */
function ladderChance(scene: Scene, { roster, chestsLeft }: Knowledge): number {
  const player = new Player({ ...scene.board.player }, scene.player.talents);
  player.data.health += (TONIC * chestsLeft) / 2;
  return roster.reduce((chance, data) => {
    const { win, cost } = oddsAgainst(data === roster.at(-1) ? atKeenest(player) : player, scene.monsterOf(data));
    player.data.health = Math.max(1, player.data.health - Math.round(cost));
    player.data.skill++;
    return chance * win;
  }, 1);
}

/** Chooses what to do next and plans it, from what a player knows. It keeps a plan while that holds. */
export class Strategy {
  private current: { task: Task; plan: Plan } | null = null;
  /** The keeper as the last move should have left it, for when it is out of hearing. */
  private expected: { moves: number; keeper: MonsterData | undefined } | null = null;
  private destination: Square | null = null;
  /** With how many chests left no clean way to the key was found. */
  private failedAt: number | null = null;

  /** Where it has clapped or listened for the key. */
  private readonly soundings: Square[] = [];

  /** How often each task has led to each square. */
  private readonly visits: Map<string, number> = new Map();

  /** The moves spent closing on monsters, at each skill. */
  private readonly attacking: Map<number, number> = new Map();

  constructor(private readonly profile: BotProfile) {}

  next(known: Knowledge): { move: Move; reason: string } {
    const scene = this.sceneFor(known);
    if (this.current?.task.name !== 'heist' && this.isWorthClapping(scene, known)) {
      this.soundings.push(scene.player.at);
      return { move: { kind: 'clap' }, reason: 'Nothing dangerous should hear, and you will learn the way.' };
    }
    if (this.isWorthListening(scene, known)) {
      this.soundings.push(scene.player.at);
      return { move: WAIT, reason: 'Stand still, and the key will hum.' };
    }
    let { task, plan } = this.choose(scene, known);
    const [first] = plan?.moves ?? [];
    // A tool can't be pointed at a keeper that is only remembered, so none is planned on the way to it.
    if (first?.kind === 'tool' && !canUse(new Scene(known.config, known.board), first.tool, first.target)) {
      task = travel(first.target, 'Get near enough to place the keeper.', { ...this.profile, usesTools: false });
      plan = search(scene, task, this.tollFor(known, task));
    }
    const [move = WAIT, ...rest] = plan?.moves ?? [];
    this.current = plan && { task, plan: { ...plan, moves: rest } };
    const after = tried(scene, move);
    const visit = `${task.name} ${after.player.at}`;
    this.visits.set(visit, (this.visits.get(visit) ?? 0) + 1);
    const { skill } = scene.board.player;
    if (task.name.startsWith('attack')) this.attacking.set(skill, (this.attacking.get(skill) ?? 0) + 1);
    this.expected = { moves: after.board.moves, keeper: after.keeper?.data };
    return { move, reason: task.reason };
  }

  /** Marked squares are dear, and so in time are those that it keeps coming back to. */
  private tollFor({ blows }: Knowledge, { name }: Task): Toll {
    const revisitPenalty = (square: Square): number =>
      Math.max(0, (this.visits.get(`${name} ${square}`) ?? 0) - RESTLESS) ** 2;
    return (square) => (blows.includes(square) ? 2 * PRICE.blow : 0) + revisitPenalty(square);
  }

  private sceneFor({ config, board, remembered }: Knowledge): Scene {
    const last = remembered.find(({ name }) => name === board.room.keeper);
    const keeper = last && ((this.expected?.moves === board.moves && this.expected.keeper) || last);
    const isPossible = keeper && stepsApart(keeper.at, board.player.at) > CLOSE;
    return new Scene(config, isPossible ? { ...board, monsters: [...board.monsters, keeper] } : board);
  }

  private isLost({ player, twist }: Scene, key: Area): boolean {
    return (
      squaresOf(key).length > (twist.isMute ? 1 : LOST) &&
      this.soundings.every((at) => stepsApart(at, player.at) > CLAP)
    );
  }

  private isWorthListening(scene: Scene, { blows, key }: Knowledge): boolean {
    return scene.twist.humsAtRest && blows.length === 0 && this.isLost(scene, key);
  }

  private isWorthClapping(scene: Scene, { ground, roster, blows, key }: Knowledge): boolean {
    const { player, twist } = scene;
    if (!this.profile.usesTools || !player.talents.mayClap || player.hasKey || blows.length > 0) return false;
    const unknown = squaresOf(without(around(player.at, CLAP * twist.carry), ground)).filter((it) => !isEdge(it));
    if (
      (unknown.length < WORTH_A_CLAP && !this.isLost(scene, key)) ||
      roster.some((it) => scene.monsterOf(it).gait.ears?.hearsAnyClap)
    )
      return false;
    return twist.carry === 1 && scene.monsters.every(({ at }) => stepsApart(at, player.at) > CLAP + 2);
  }

  /** The plan in hand if it is for this task and is no worse than it was, and otherwise a new one. */
  private planFor(scene: Scene, known: Knowledge, task: Task): Plan | null {
    const old = this.current?.task.name === task.name ? this.current.plan : null;
    const isLongEnough = old && old.moves.length > (old.isDone ? 0 : 5);
    const again = isLongEnough ? replayed(scene, old.moves, task, this.tollFor(known, task)) : null;
    return again && old && again.isDone === old.isDone && again.price <= old.price
      ? again
      : search(scene, task, this.tollFor(known, task));
  }

  private choose(scene: Scene, known: Knowledge): { task: Task; plan: Plan | null } {
    const { room, moves } = scene.board;
    const settings = moves > 2 * PATIENCE || scene.board.uproar > 0 ? { ...this.profile, leastOdds: 0 } : this.profile;
    const doing = (task: Task): { task: Task; plan: Plan | null } => ({
      task,
      plan: this.planFor(scene, known, task),
    });
    if (scene.player.hasKey) return doing(getaway(room.exit, settings));
    const hasFailed = this.failedAt === known.chestsLeft;
    const first = this.current?.task.name === 'heist' ? null : this.preparation(scene, known, settings, hasFailed);
    if (first) return doing(first);

    const isKept = known.roster.some(({ name }) => name === room.keeper);
    const steps = stepsTo(scene, room.cradle);
    const isLocated = squaresOf(known.key).length === 1 && (scene.keeper || !isKept || steps <= 2);
    if (!isLocated || (steps > HEIST_RANGE && this.current?.task.name !== 'heist'))
      return doing(travel(room.cradle, 'Close in on the key.', settings));
    const chosen = doing(heist(scene, settings));
    const { plan } = chosen;
    const wounds = plan?.isDone
      ? scene.player.data.health - plan.end.player.data.health + woundsOnWayOut(plan.end)
      : Infinity;
    const bearable = known.chestsLeft > 0 ? 0.3 : 1;
    if (wounds < bearable * scene.player.data.health || hasFailed) return chosen;
    this.failedAt = known.chestsLeft;
    const other = this.preparation(scene, known, settings, true);
    return other ? doing(other) : chosen;
  }

  /** Whether it has long been trying for a fight that it can't get at good odds. */
  private isStalled({ board }: Scene, { ladderOdds }: BotProfile): boolean {
    return ladderOdds > 0 && (this.attacking.get(board.player.skill) ?? 0) > PATIENCE / 2;
  }

  /** A chest or a fight that should come before the key, if any. */
  private preparation(scene: Scene, known: Knowledge, settings: BotProfile, hasFailed: boolean): Task | null {
    const { room, moves } = scene.board;
    const isKept = known.roster.some(({ name }) => name === room.keeper) && scene.keeper?.data.ailment !== 'snared';
    const isClimbing =
      isKept &&
      !this.isStalled(scene, settings) &&
      ladderChance(scene, known) >= (hasFailed && known.chestsLeft === 0 ? 0.25 : settings.ladderOdds);
    const rung = isClimbing ? this.rungFor(scene, known, settings) : null;
    if (rung && scene.monsters.some(({ name }) => name === rung.name))
      return attack(
        rung.name,
        rung.name === known.roster[0]?.name ? settings : { ...settings, leastOdds: Math.max(settings.leastOdds, SURE) },
      );

    const chest = this.nearest(scene, [...chestsIn(room).map(({ at }) => at), ...squaresOf(known.scented)]);
    const greed = hasFailed || isClimbing ? Infinity : settings.greed;
    if (chest && known.chestsLeft > 0 && chest.steps <= greed && moves < 2 * PATIENCE)
      return travel(chest.at, 'A chest holds a tool, and health.', settings);
    if (rung) return travel(rung.at, `Look for the ${rung.name}.`, settings);
    if (known.chestsLeft > 0 && (hasFailed || isClimbing) && moves < 2 * PATIENCE)
      return this.explore(scene, known.chests, 'Look for another chest.', settings);
    if (!isClimbing) return null;
    const unknown = without(everywhere(), known.ground);
    const isHopeful = known.roster.length > 1 && moves < PATIENCE;
    const task = isHopeful ? this.explore(scene, unknown, 'Look for a monster that you can beat.', settings) : null;
    if (task || settings.ladderOdds > 0) return task;
    return scene.keeper
      ? attack(room.keeper, { ...settings, leastOdds: 0 })
      : travel(room.cradle, 'Find the keeper.', settings);
  }

  /** The nearest monster worth fighting next: the keeper only once there is nothing to gain by waiting. */
  private rungFor(
    scene: Scene,
    { roster, remembered, board, chestsLeft }: Knowledge,
    { leastOdds }: BotProfile,
  ): MonsterData | null {
    const isNext = (name: string): boolean =>
      name === roster[0]?.name && (name !== board.room.keeper || chestsLeft === 0);
    const whetted = this.profile.usesTools ? atKeenest(scene.player) : scene.player;
    const isFair = ({ name }: MonsterData): boolean => {
      const calm = scene.monsterOf(roster.find((it) => it.name === name) as MonsterData);
      return (
        oddsAgainst(calm.name === board.room.keeper ? whetted : scene.player, calm).win >=
        (isNext(name) ? leastOdds : Math.max(leastOdds, SURE))
      );
    };
    const elsewhere = remembered.filter(({ at }) => stepsApart(at, board.player.at) > CLOSE);
    const fair = [...board.monsters, ...elsewhere].filter(isFair);
    const chosen = fair.find(({ name }) => this.current?.task.name === `attack ${name}`);
    const at = this.nearest(
      scene,
      fair.map((it) => it.at),
    )?.at;
    return chosen ?? fair.find((it) => it.at === at) ?? null;
  }

  /** It keeps to the square that it was making for, so as not to dither between two. */
  private nearest({ location, player }: Scene, squares: Square[]): { at: Square; steps: number } | null {
    const route = location.walksTo(player.at, PRICE.quiet);
    const options = squares.map((at) => ({ at, steps: 1 + Math.min(...neighboursOf(at).map((it) => route.from(it))) }));
    const kept = options.find(({ at }) => this.current?.task.name === `travel ${at}`);
    return kept ?? options.sort((a, b) => a.steps - b.steps)[0] ?? null;
  }

  /** Makes for where the most of an area is to be had for the fewest steps. */
  private explore({ location, player }: Scene, area: Area, reason: string, settings: SearchSettings): Task | null {
    const route = location.walksTo(player.at, PRICE.quiet);
    const isOpen = (square: Square): boolean =>
      location.isBare(square) && !location.isLoose(square) && route.from(square) < 100;
    if (this.destination === null || !holds(area, this.destination) || !isOpen(this.destination)) {
      const worth = (square: Square): number =>
        squaresOf(overlap(area, around(square, 3))).length / (route.from(square) + 8);
      const options = squaresOf(area)
        .filter(isOpen)
        .map((at) => ({ at, worth: worth(at) }));
      this.destination = options.sort((a, b) => b.worth - a.worth)[0]?.at ?? null;
    }
    return this.destination === null ? null : travel(this.destination, reason, settings);
  }
}
