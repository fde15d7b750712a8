import { FileFault } from '../engine/faults';
import { GAME_IDS } from '../engine/game';
import { CAVERNS_TABLES } from './caverns-content';
import { SHIPPED_MAPS, shippedMap } from './maps';
import { ROOM_CONTENT } from './room-content';
import { tipsOf } from './texts';

// The build runs this once, from the bundle's folder.

for (const assets of [CAVERNS_TABLES, ROOM_CONTENT, ...SHIPPED_MAPS.map(shippedMap), ...GAME_IDS.map(tipsOf)]) {
  try {
    assets.store();
  } catch (error) {
    // A slip in an edited asset must not stop the build. The game reports it when the file is needed.
    if (!(error instanceof FileFault)) throw error;
  }
}
