import { bearing, rowsOf } from '../../engine/grid';
import { GROUND } from '../../engine/ground';
import { monsterOf } from './gaits';
import { Item } from './item';
import { newPlayer, Player, talentsOf } from './player';
import type { RoomSetup } from './state';
import { makeWorld } from './world';

export function survey(setup: RoomSetup): { fields: object; lines: string[] } {
  const { room, monsters, start } = makeWorld(setup, 1);
  const talents = talentsOf(setup);
  const player = new Player(newPlayer(setup.name, start, talents), talents);
  const squares = [...room.grid.replaceAll(GROUND.pillar.mark, GROUND.wall.mark)];
  for (const item of room.items) squares[item.at] = new Item(item).glyph;
  for (const monster of monsters) squares[monster.at] = 'M';
  squares[start] = '@';
  const grid = rowsOf(squares.join(''));
  const chests = room.items.filter((item) => item.kind === 'chest');
  return {
    fields: {
      grid,
      monsters: monsters.map(({ name, skill, health, gait }) => ({ name, skill, health, moves: gait })),
      chests: chests.map(({ name, points }) => ({ name, points })),
      par: room.par,
    },
    lines: [
      ...grid.map((row) => [...row].join(' ')),
      ...monsters.map(
        (it) => `${it.name}, skill ${it.skill}, health ${it.health}, ${monsterOf(it).doing}: ${bearing(start, it.at)}`,
      ),
      ...chests.map(({ name, points, at }) => `${name}, ${points} points: ${bearing(start, at)}`),
      player.describe(),
      `Par ${room.par}`,
    ],
  };
}
