import { type Area, around, everywhere, holds, overlap, squaresOf, without } from '../../../engine/area';
import { isEdge, neighboursOf, type Square, stepsApart } from '../../../engine/grid';
import { CLOSE, Player, TONIC } from '../model/player';
import { oddsAgainst } from '../rules/combat';
import { Scene } from '../rules/scene';
import { canUse } from '../rules/tools';
import { CLAP, type Move, tried, WAIT } from '../rules/turn';
import type { Known } from '../senses/known';
import type { MonsterData } from '../state';
import { attack, getaway, heist, type Style, stepsTo, travel, woundsOnWayOut } from './errands';
import { type Errand, type Plan, PRICE, replayed, search, type Toll } from './search';

export interface Temper extends Style {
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

/** The player with the whetstone used, which is kept for the keeper. */
const atKeenest = ({ data, talents }: Player): Player =>
  new Player({ ...data, isWhetted: data.isWhetted || data.tools.includes('whetstone') }, talents);

/** The chance of beating every monster in turn, each caught unawares, with half the chests that are left. */
function ladderChance(scene: Scene, { roster, chestsLeft }: Known): number {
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
  private current: { errand: Errand; plan: Plan } | null = null;
  /** The keeper as the last move should have left it, for when it is out of hearing. */
  private expected: { moves: number; keeper: MonsterData | undefined } | null = null;
  private destination: Square | null = null;
  /** With how many chests left no clean way to the key was found. */
  private baffledAt: number | null = null;

  /** How often each errand has led to each square. */
  private readonly visits: Map<string, number> = new Map();

  /** The moves spent closing on monsters, at each skill. */
  private readonly attacking: Map<number, number> = new Map();

  constructor(private readonly temper: Temper) {}

  next(known: Known): { move: Move; reason: string } {
    const scene = this.sceneFor(known);
    if (this.current?.errand.name !== 'heist' && this.isWorthClapping(scene, known))
      return { move: { kind: 'clap' }, reason: 'Nothing dangerous should hear, and you will see the way.' };
    let { errand, plan } = this.choose(scene, known);
    const [first] = plan?.moves ?? [];
    // A tool can't be pointed at a keeper that is only remembered.
    if (first?.kind === 'tool' && !canUse(new Scene(known.rulebook, known.board), first.tool, first.target)) {
      errand = travel(first.target, 'Get near enough to place the keeper.', this.temper);
      plan = search(scene, errand, this.tollFor(known, errand));
    }
    const [move = WAIT, ...rest] = plan?.moves ?? [];
    this.current = plan && { errand, plan: { ...plan, moves: rest } };
    const after = tried(scene, move);
    const visit = `${errand.name} ${after.player.at}`;
    this.visits.set(visit, (this.visits.get(visit) ?? 0) + 1);
    const { skill } = scene.board.player;
    if (errand.name.startsWith('attack')) this.attacking.set(skill, (this.attacking.get(skill) ?? 0) + 1);
    this.expected = { moves: after.board.moves, keeper: after.keeper?.data };
    return { move, reason: errand.reason };
  }

  /** Marked squares are dear, and so in time are those that it keeps coming back to. */
  private tollFor({ blows }: Known, { name }: Errand): Toll {
    const boredom = (square: Square): number =>
      Math.max(0, (this.visits.get(`${name} ${square}`) ?? 0) - RESTLESS) ** 2;
    return (square) => (blows.includes(square) ? 2 * PRICE.blow : 0) + boredom(square);
  }

  private sceneFor({ rulebook, board, remembered }: Known): Scene {
    const last = remembered.find(({ name }) => name === board.room.keeper);
    const keeper = last && ((this.expected?.moves === board.moves && this.expected.keeper) || last);
    const isPossible = keeper && stepsApart(keeper.at, board.player.at) > CLOSE;
    return new Scene(rulebook, isPossible ? { ...board, monsters: [...board.monsters, keeper] } : board);
  }

  private isWorthClapping(scene: Scene, { ground, roster, blows }: Known): boolean {
    const { player, twist } = scene;
    if (!this.temper.usesTools || !player.talents.mayClap || player.hasKey || blows.length > 0) return false;
    const unknown = squaresOf(without(around(player.at, CLAP * twist.carry), ground)).filter((it) => !isEdge(it));
    if (unknown.length < WORTH_A_CLAP || roster.some((it) => scene.monsterOf(it).gait.ears?.hearsAnyClap)) return false;
    return twist.carry === 1 && scene.monsters.every(({ at }) => stepsApart(at, player.at) > CLAP + 2);
  }

  /** The plan in hand if it is for this errand and is no worse than it was, and otherwise a new one. */
  private planFor(scene: Scene, known: Known, errand: Errand): Plan | null {
    const old = this.current?.errand.name === errand.name ? this.current.plan : null;
    const isLongEnough = old && old.moves.length > (old.isDone ? 0 : 5);
    const again = isLongEnough ? replayed(scene, old.moves, errand, this.tollFor(known, errand)) : null;
    return again && old && again.isDone === old.isDone && again.price <= old.price
      ? again
      : search(scene, errand, this.tollFor(known, errand));
  }

  private choose(scene: Scene, known: Known): { errand: Errand; plan: Plan | null } {
    const { room, moves } = scene.board;
    const style = moves > 2 * PATIENCE ? { ...this.temper, leastOdds: 0 } : this.temper;
    const doing = (errand: Errand): { errand: Errand; plan: Plan | null } => ({
      errand,
      plan: this.planFor(scene, known, errand),
    });
    if (scene.player.hasKey) return doing(getaway(room.exit, style));
    const isBaffled = this.baffledAt === known.chestsLeft;
    const first = this.current?.errand.name === 'heist' ? null : this.preparation(scene, known, style, isBaffled);
    if (first) return doing(first);

    const isKept = known.roster.some(({ name }) => name === room.keeper);
    const steps = stepsTo(scene, room.cradle);
    const isLocated = squaresOf(known.key).length === 1 && (scene.keeper || !isKept || steps <= 2);
    if (!isLocated || (steps > HEIST_RANGE && this.current?.errand.name !== 'heist'))
      return doing(travel(room.cradle, 'Close in on the key.', style));
    const chosen = doing(heist(scene, style));
    const { plan } = chosen;
    const wounds = plan?.isDone
      ? scene.player.data.health - plan.end.player.data.health + woundsOnWayOut(plan.end)
      : Infinity;
    const bearable = known.chestsLeft > 0 ? 0.3 : 1;
    if (wounds < bearable * scene.player.data.health || isBaffled) return chosen;
    this.baffledAt = known.chestsLeft;
    const other = this.preparation(scene, known, style, true);
    return other ? doing(other) : chosen;
  }

  /** Whether it has long been trying for a fight that it can't get at good odds. */
  private isStalled({ board }: Scene, { ladderOdds }: Temper): boolean {
    return ladderOdds > 0 && (this.attacking.get(board.player.skill) ?? 0) > PATIENCE / 2;
  }

  /** A chest or a fight that should come before the key, if any. */
  private preparation(scene: Scene, known: Known, style: Temper, isBaffled: boolean): Errand | null {
    const { room, moves } = scene.board;
    const isKept = known.roster.some(({ name }) => name === room.keeper) && scene.keeper?.data.ailment !== 'snared';
    const isClimbing =
      isKept &&
      !this.isStalled(scene, style) &&
      ladderChance(scene, known) >= (isBaffled && known.chestsLeft === 0 ? 0.25 : style.ladderOdds);
    const rung = isClimbing ? this.rungFor(scene, known, style) : null;
    if (rung && scene.monsters.some(({ name }) => name === rung.name))
      return attack(
        rung.name,
        rung.name === known.roster[0]?.name ? style : { ...style, leastOdds: Math.max(style.leastOdds, SURE) },
      );

    const chest = this.nearest(scene, [
      ...room.items.filter(({ kind }) => kind === 'chest').map(({ at }) => at),
      ...squaresOf(known.scented),
    ]);
    const greed = isBaffled || isClimbing ? Infinity : style.greed;
    if (chest && chest.steps <= greed && moves < 2 * PATIENCE)
      return travel(chest.at, 'A chest holds a tool, and health.', style);
    if (rung) return travel(rung.at, `Look for the ${rung.name}.`, style);
    if (known.chestsLeft > 0 && (isBaffled || isClimbing) && moves < 2 * PATIENCE)
      return this.explore(scene, known.chests, 'Look for another chest.', style);
    if (!isClimbing) return null;
    const unknown = without(everywhere(), known.ground);
    const isHopeful = known.roster.length > 1 && moves < PATIENCE;
    const errand = isHopeful ? this.explore(scene, unknown, 'Look for a monster that you can beat.', style) : null;
    if (errand || style.ladderOdds > 0) return errand;
    return scene.keeper
      ? attack(room.keeper, { ...style, leastOdds: 0 })
      : travel(room.cradle, 'Find the keeper.', style);
  }

  /** The nearest monster worth fighting next: the keeper only once there is nothing to gain by waiting. */
  private rungFor(
    scene: Scene,
    { roster, remembered, board, chestsLeft }: Known,
    { leastOdds }: Temper,
  ): MonsterData | null {
    const isNext = (name: string): boolean =>
      name === roster[0]?.name && (name !== board.room.keeper || chestsLeft === 0);
    const whetted = this.temper.usesTools ? atKeenest(scene.player) : scene.player;
    const isFair = ({ name }: MonsterData): boolean => {
      const calm = scene.monsterOf(roster.find((it) => it.name === name) as MonsterData);
      return (
        oddsAgainst(calm.name === board.room.keeper ? whetted : scene.player, calm).win >=
        (isNext(name) ? leastOdds : Math.max(leastOdds, SURE))
      );
    };
    const elsewhere = remembered.filter(({ at }) => stepsApart(at, board.player.at) > CLOSE);
    const fair = [...board.monsters, ...elsewhere].filter(isFair);
    const chosen = fair.find(({ name }) => this.current?.errand.name === `attack ${name}`);
    const at = this.nearest(
      scene,
      fair.map((it) => it.at),
    )?.at;
    return chosen ?? fair.find((it) => it.at === at) ?? null;
  }

  /** It keeps to the square that it was making for, so as not to dither between two. */
  private nearest({ location, player }: Scene, squares: Square[]): { at: Square; steps: number } | null {
    const route = location.routeTo(player.at);
    const options = squares.map((at) => ({ at, steps: 1 + Math.min(...neighboursOf(at).map((it) => route.from(it))) }));
    const kept = options.find(({ at }) => this.current?.errand.name === `travel ${at}`);
    return kept ?? options.sort((a, b) => a.steps - b.steps)[0] ?? null;
  }

  /** Makes for where the most of an area is to be had for the fewest steps. */
  private explore({ location, player }: Scene, area: Area, reason: string, style: Style): Errand | null {
    const route = location.routeTo(player.at);
    const isOpen = (square: Square): boolean => location.isBare(square) && route.from(square) < 100;
    if (this.destination === null || !holds(area, this.destination) || !isOpen(this.destination)) {
      const worth = (square: Square): number =>
        squaresOf(overlap(area, around(square, 3))).length / (route.from(square) + 8);
      const options = squaresOf(area)
        .filter(isOpen)
        .map((at) => ({ at, worth: worth(at) }));
      this.destination = options.sort((a, b) => b.worth - a.worth)[0]?.at ?? null;
    }
    return this.destination === null ? null : travel(this.destination, reason, style);
  }
}
