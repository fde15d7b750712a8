import type { Square } from '../../../engine/grid';
import { WARY } from '../model/location';
import type { Monster } from '../model/monster';
import { oddsAgainst } from '../rules/combat';
import type { Scene } from '../rules/scene';
import { canUse } from '../rules/tools';
import { canStepOn, type Move, PLAIN_MOVES, squareAfter, tried } from '../rules/turn';

/** Prices, in moves. */
export const PRICE = { blow: 20, health: 5, tool: 3, defeat: 600, quiet: WARY, uproar: 300 };

/** Something to get done, as a search sees it. */
export interface Task {
  /** Tasks of one name are the same task. */
  name: string;
  reason: string;
  /** A guess at the price of the rest. */
  estimate(scene: Scene): number;
  /** Whether a plan may end here, with `estimate` as the price of what follows. */
  isDone(scene: Scene): boolean;
  /** What a fight at these odds is worth avoiding, or null if it must be. */
  priceOfFight(foe: Monster, odds: number): number | null;
  mayLift: boolean;
  tools(scene: Scene): Move[];
  /** The most moves to look ahead, and to try. */
  horizon: number;
  budget: number;
  /** Positions that differ only in monsters other than this one count as one. */
  focus?: string;
}

export interface Plan {
  moves: Move[];
  price: number;
  isDone: boolean;
  /** The scene at its end. */
  end: Scene;
}

/** What the bot knows against ending its very next move on a square, and the rules can't tell it. */
export type Toll = (square: Square) => number;
const FREE: Toll = () => 0;

interface Node {
  scene: Scene;
  spent: number;
  price: number;
  depth: number;
  via: { parent: Node; move: Move } | null;
  /** Tools are many and seldom needed, so a node is queued again, at their price, to try them. */
  wantsTools: boolean;
}

/** Leaning on the estimate finds a good plan long before the best. */
const ESTIMATE_WEIGHT = 1.3;

function fingerprint({ board, twist }: Scene, focus?: string): number {
  const { player, monsters, props, moves } = board;
  let hash = 1;
  const mix = (part: number): void => {
    hash = Math.imul(hash ^ part, 0x9e3779b1) ^ (hash >>> 15);
  };
  mix(moves % (twist.thunder || 2));
  mix((board.quiet ?? 0) + 400 * board.uproar);
  mix(player.at + 400 * (player.health + 64 * player.tools.length));
  for (const { at, since, tool } of props) mix(tool === 'squib' ? at + 400 * (moves - since) : at);
  for (const { name, at, goal, lure, timer, recovery, hunt, heading } of monsters) {
    if (focus && name !== focus) continue;
    mix(at + 400 * (lure ?? goal ?? 0));
    mix(timer + 16 * recovery + 256 * Number(hunt > 0) + 512 * heading.charCodeAt(0));
  }
  return hash;
}

/** The scene after a move, and the move's price; null for one that the task rules out. */
function attempt(scene: Scene, move: Move, task: Task, toll: Toll): { next: Scene; price: number } | null {
  const square = squareAfter(scene, move);
  let price = 1;
  if (move.kind === 'tool') {
    if (!canUse(scene, move.tool, move.target)) return null;
    price += PRICE.tool;
  } else if (move.kind === 'step') {
    if (!canStepOn(scene, square) || (!task.mayLift && scene.location.itemAt(square)?.kind === 'key')) return null;
    const foe = scene.monsterAt(square);
    if (foe) {
      const { win } = oddsAgainst(scene.player, foe);
      const reluctance = task.priceOfFight(foe, win);
      if (reluctance === null) return null;
      price += reluctance + PRICE.defeat * (1 - win);
    }
  }
  const next = tried(scene, move);
  if (next.board.player.health === 0) return null;
  let blows = 0;
  for (const event of next.events) {
    if (event.type === 'struck') blows += PRICE.blow + PRICE.health * event.wound;
    else if (event.type === 'uproar') price += PRICE.uproar;
    // With the key in hand, the estimate counts what a creak costs.
    else if (event.type === 'creak' && !scene.player.hasKey) price += PRICE.quiet * event.cost;
  }
  return { next, price: price + Math.max(blows, move.kind === 'tool' ? 0 : toll(square)) };
}

/** Plays a plan's moves again in a scene that may have changed; null if one can't be made. */
export function replayed(start: Scene, moves: Move[], task: Task, toll: Toll): Plan | null {
  let [scene, spent] = [start, 0];
  for (const move of moves) {
    const result = attempt(scene, move, task, scene === start ? toll : FREE);
    if (!result) return null;
    scene = result.next;
    spent += result.price;
  }
  return { moves, price: spent + task.estimate(scene), isDone: task.isDone(scene), end: scene };
}

function planOf(last: Node, task: Task): Plan {
  const moves: Move[] = [];
  for (let { via } = last; via; via = via.parent.via) moves.unshift(via.move);
  return { moves, price: last.price, isDone: task.isDone(last.scene), end: last.scene };
}

/** A best-first search over the real rules. Short of a finished plan it gives the most promising start; null if every move is fatal. */
export function search(start: Scene, task: Task, toll: Toll = FREE): Plan | null {
  const queue: Node[][] = [];
  let lowest = 0;
  const enqueue = (node: Node, delay: number): void => {
    const rank = Math.min(2000, Math.round(node.spent + ESTIMATE_WEIGHT * (node.price - node.spent) + delay));
    queue[rank] ??= [];
    queue[rank].push(node);
    lowest = Math.min(lowest, rank);
  };
  const isEnd = (node: Node): boolean => node.depth >= task.horizon || (node.depth > 0 && task.isDone(node.scene));
  const cheapest = new Map<number, number>();
  let [best, furthest]: (Node | undefined)[] = [];
  enqueue({ scene: start, spent: 0, price: task.estimate(start), depth: 0, via: null, wantsTools: false }, 0);

  for (let tries = 0; tries < task.budget && lowest < queue.length; ) {
    const node = queue[lowest]?.pop();
    if (!node) {
      lowest++;
      continue;
    }
    if (isEnd(node)) break;
    for (const move of node.wantsTools ? task.tools(node.scene) : PLAIN_MOVES) {
      tries++;
      const result = attempt(node.scene, move, task, node.depth === 0 ? toll : FREE);
      if (!result) continue;
      const [scene, spent] = [result.next, node.spent + result.price];
      const key = fingerprint(scene, task.focus);
      if ((cheapest.get(key) ?? Number.POSITIVE_INFINITY) <= spent) continue;
      cheapest.set(key, spent);
      const price = spent + task.estimate(scene);
      const child: Node = {
        scene,
        spent,
        price,
        depth: node.depth + 1,
        via: { parent: node, move },
        wantsTools: false,
      };
      if (isEnd(child) && (!best || price < best.price)) best = child;
      if (!furthest || price - 2 * child.depth < furthest.price - 2 * furthest.depth) furthest = child;
      enqueue(child, 0);
    }
    if (!node.wantsTools) enqueue({ ...node, wantsTools: true }, PRICE.tool);
  }
  const last = best ?? furthest;
  return last ? planOf(last, task) : null;
}
