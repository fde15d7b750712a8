import { type BotName, isRefusal, type Skill } from '../../src/engine/game';
import type { Hero } from '../../src/engine/hero';
import { room } from '../../src/games/room/game';
import { NO_CLUES, newMemory, perceive } from '../../src/games/room/memory';
import { Player, talentsOf } from '../../src/games/room/player';
import type { RoomSetup } from '../../src/games/room/state';
import { loadRoomContent } from '../../src/storage/room-content';
import { drawn } from '../support/drawn';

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
    const { command } = room.bot(bot).advise(view);
    const result = room.step(setup, state, restyle(command));
    if (isRefusal(result)) throw new Error(`Seed ${setup.seed}: ${command}: ${result.refused}`);
  }
  throw new Error(`Seed ${setup.seed} never ends`);
}

const GAIT_OF = { W: 'patrols', B: 'flits', H: 'listens', O: 'sleeps', G: 'follows' } as const;

/** A run in a drawn room: monsters by their initials, `k` the key, `$` a chest, `>` the exit and `<` the entrance. */
export function staged(picture: string, skill: Skill = 'master', hero: Hero | null = null) {
  const setup = setupOf('drawn', skill, { hero });
  const { state } = room.start(setup);
  const { find } = drawn(picture);
  const { grid } = drawn(picture.replace(/[<>]/g, '+'));
  const items = state.room.items.slice(0, 2).map((item) => ({ ...item, at: find(item.kind === 'key' ? 'k' : '$') }));
  const door = (mark: string, otherwise: number) => (find(mark) < 0 ? otherwise : find(mark));
  state.room = {
    ...state.room,
    grid,
    entrance: door('<', 0),
    exit: door('>', 398),
    items: items.filter(({ at }) => at >= 0),
  };
  state.monsters = Object.entries(GAIT_OF).flatMap(([mark, gait]) => {
    const monster = state.monsters.find((it) => it.gait === gait);
    return find(mark) < 0 ? [] : [{ ...monster, at: find(mark), heading: 'east' }];
  });
  state.player.at = find('@');
  state.memory = newMemory(state.room);
  perceive(state, new Player(state.player, talentsOf(setup)), NO_CLUES);

  const send = (command: string) => room.step(setup, state, command);
  return {
    setup,
    state,
    find,
    send,
    /** Plays commands that must be accepted, and gives the types of their events. */
    play: (...commands: string[]) => commands.flatMap((command) => send(command).map((event) => event.type)),
    view: () => room.view(setup, state),
    notices: () =>
      room
        .view(setup, state)
        .notices.map((line) => line.text)
        .join('\n'),
  };
}

export { heroWith } from '../support/hero';

export const seeds = (first: number, count: number) => Array.from({ length: count }, (_, index) => first + index);
export const times = (count: number, command: string) => new Array<string>(count).fill(command);
