import { type Square, stepsApart } from '../../../engine/grid';
import type { ToolName } from '../content';
import type { Prop } from '../state';
import type { Scene } from './scene';

/** Something that the player carries and uses up. Each gives one `throw NAME` or `use NAME`. */
export interface Tool {
  about: string;
  /** The log's line when it is used. */
  told: string;
  /** What its chest smells of, if chests hold it. */
  smell?: string;
  /** A thrown tool is lobbed over walls at a square. One that is pointed needs a placed monster. */
  aim: { at: 'square' | 'monster'; range: number } | null;
  /** A further condition on its target, or on where the player stands. */
  suits?(scene: Scene, target: Square): boolean;
  /** What it must be aimed at, to follow "It needs", if `suits` narrows that. */
  needs?: string;
  /** Whether it takes the player to its target. */
  carries?: boolean;
  /** The paces round its target that it works on, besides any noise. */
  spread?: number;
  /** Whether the monsters get no move. */
  isInstant: boolean;
  use(scene: Scene, target: Square): void;
  /** For one that lies on the floor: its mark, its light, and what it does once the monsters have moved. */
  lying?: { glyph: string; light?: number; tick?(scene: Scene, prop: Prop): void };
}

export const lay =
  (tool: ToolName) =>
  ({ board }: Scene, at: Square): void => {
    board.props = [...board.props, { tool, at, since: board.moves }];
  };

export function daze(scene: Scene, at: Square, paces: number, moves?: number): void {
  for (const monster of scene.monsters) if (stepsApart(monster.at, at) <= paces) monster.afflict('dazed', scene, moves);
}

export function changePlaces(scene: Scene, at: Square): void {
  const other = scene.monsterAt(at);
  if (other) other.data.at = scene.player.at;
  scene.player.moveTo(at);
}
