import { FileFault } from '../../../engine/faults';
import { SIZE, squareAt, yOf } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import { layOutStage, type Stage } from '../../../engine/lessons/stage';
import type { RoomEvent } from '../events';
import { sceneOf, start } from '../rules/progress';
import { calmMonster } from '../senses/knowledge';
import { newMemory, perceive } from '../senses/memory';
import type { MonsterData, RoomSetup, State } from '../state';

/** A first room with no twist, no chests and no quiet to lose. `k` is the key. The player's row has the way in, and the key's the exit. */
export function stage(setup: RoomSetup, given: Stage): { state: State; events: RoomEvent[] } {
  const { state } = start(setup);
  const { ground, find } = layOutStage(given);
  const [at, cradle] = [find('@'), find('k')];
  const [entrance, exit] = [squareAt(0, yOf(at)), squareAt(SIZE - 1, yOf(cradle))];
  for (const door of [entrance, exit]) ground[door] = GROUND.door.mark;
  const items = [{ kind: 'key' as const, name: 'Key', points: 0, at: cradle, tool: null }];
  state.room = { ...state.room, grid: ground.join(''), entrance, exit, cradle, items, twist: null, quiet: null };
  state.quiet = null;
  state.monsters = Object.entries(given.cast).map(([mark, { name, attack, health }]): MonsterData => {
    if (!setup.content.monsters.some((breed) => breed.name === name))
      throw new FileFault('monsters.csv', `a lesson needs a row for ${name}`);
    return calmMonster(name, find(mark), attack, health);
  });
  state.player.at = at;
  state.memory = newMemory(state.room);
  return { state, events: [{ type: 'place', depth: 1 }, ...perceive(sceneOf(setup, state), state, [])] };
}
