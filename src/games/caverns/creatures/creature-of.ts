import type { CreatureData } from '../state';
import { Dragon } from './dragon';
import { Monster } from './monster';
import { Sellsword } from './sellsword';
import { Thief } from './thief';
import { Trader } from './trader';

const CLASSES: Record<CreatureData['type']['role'], typeof Monster> = {
  minion: Monster,
  brute: Monster,
  dragon: Dragon,
  fighter: Sellsword,
  thief: Thief,
  trader: Trader,
};

export const creatureOf = (data: CreatureData): Monster => new CLASSES[data.type.role](data);
