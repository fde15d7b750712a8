import { type Control, control, movingControls, THROW } from '../../../engine/controls';

export const CONTROLS: Control[] = [
  ...movingControls('take that tunnel'),
  control('attack', 'a', 'attack'),
  control('flee', 'f', 'flee'),
  THROW,
  control('lamp', 'l', 'douse or light the lantern'),
  control('take', 't', 'take an item'),
  control('examine', 'x', 'examine the cave for loot'),
  control('talk', 'b', 'talk and bargain'),
  control('provisions', 'p', 'eat, or drink a potion', ['eat', 'drink']),
  control('use', 'u', 'use a knack or an item'),
  control('drop', 'd', 'drop an item'),
  control('linger', 'z', 'wait until things change'),
  control('travel', 'g', 'travel to a visited cave'),
];
