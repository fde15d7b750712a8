import { ALL_SQUARES, bearing, rowsOf, xOf, yOf } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import { Item } from '../model/item';
import { newPlayer } from '../model/player';
import { configOf, Scene } from '../rules/scene';
import { chestsIn, newBoard, type RoomSetup } from '../state';
import { makeWorld } from './world';

export function survey(setup: RoomSetup): { fields: object; lines: string[] } {
  const { room, monsters, start } = makeWorld(setup, 1);
  const config = configOf(setup);
  const player = newPlayer(setup.name, start, config.talents);
  const scene = new Scene(config, newBoard(room, player, monsters));
  const squares = [...room.grid.replaceAll(GROUND.pillar.mark, GROUND.wall.mark)];
  for (const item of room.items) squares[item.at] = new Item(item).glyph;
  for (const monster of monsters) squares[monster.at] = 'M';
  squares[start] = '@';
  const picture = rowsOf(squares.join(''));
  // A loose board is floor, and holds nothing.
  const grid = picture.map((row) => row.replaceAll(GROUND.boards.mark, GROUND.floor.mark));
  const chests = chestsIn(room);
  const { twist, keeper, ring, par, quiet } = room;
  return {
    fields: {
      grid,
      monsters: monsters.map(({ name, skill, health }) => ({ name, skill, health, moves: scene.breedOf(name).gait })),
      chests: chests.map(({ name, points, tool }) => ({ name, points, tool })),
      twist,
      keeper,
      ring,
      par,
      quiet,
      boards: ALL_SQUARES.filter((at) => scene.location.isLoose(at)).map((at) => [xOf(at), yOf(at)]),
    },
    lines: [
      ...picture.map((row) => [...row].join(' ')),
      ...scene.monsters.map(
        ({ data, gait }) =>
          `${data.name}, skill ${data.skill}, health ${data.health}, ${gait.brief}: ${bearing(start, data.at)}`,
      ),
      ...chests.map(({ name, points, tool, at }) => `${name}, ${points} points, ${tool}: ${bearing(start, at)}`),
      scene.player.describe(),
      `The ${keeper} keeps the key, which rings ${ring} paces. ${scene.twist.about}`.trim(),
      `Par ${par}, quiet ${quiet}. Loose boards are drawn as ${GROUND.boards.mark}.`,
    ],
  };
}
