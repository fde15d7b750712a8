import { type BotName, isRefusal, type Skill } from '../../src/engine/game';
import { room } from '../../src/games/room/game';
import type { RoomSetup } from '../../src/games/room/state';
import { loadRoomContent } from '../../src/storage/room-content';

export const content = loadRoomContent();

export const setupOf = (
  seed: string | number,
  skill: Skill = 'adventurer',
  more: Partial<RoomSetup> = {},
): RoomSetup => ({
  game: 'room',
  seed: `${seed}`,
  skill,
  name: 'Mira',
  hero: null,
  quick: true,
  content,
  ...more,
});

export function playOut(setup: RoomSetup, bot: BotName, restyle = (command: string) => command) {
  const { state } = room.start(setup);
  for (let count = 0; count < 1000; count++) {
    const view = room.view(setup, state);
    if (view.ending) return { view, state };
    const { command } = room.advise(bot, view);
    const result = room.step(setup, state, restyle(command));
    if (isRefusal(result)) throw new Error(`Seed ${setup.seed}: ${command}: ${result.refused}`);
  }
  throw new Error(`Seed ${setup.seed} never ends`);
}
