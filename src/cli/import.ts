import { UsageFault } from '../engine/faults';
import { gameOf } from '../games/catalogue';
import { importRun } from '../storage/runs/friends';
import { print } from '../ui/plain/output';
import { runLine } from '../ui/plain/scores';
import { command } from './command';

export default command({
  argument: { name: 'FILE', help: 'A run that a friend wrote with "caverns export"' },
  flags: {},
  async run(_, file): Promise<void> {
    if (file === undefined) throw new UsageFault('"import" needs a file, as in caverns import ada.run');
    const run = importRun(file);
    const { rules } = gameOf(run.game);
    await print([
      `Imported ${runLine(run)}`,
      ...(run.rules === rules
        ? []
        : [`It began under rules ${run.rules}, and these are rules ${rules}: its seed gives another world here.`]),
      `"caverns replay ${run.id}" watches it, and "caverns play --rival ${run.id}" plays against it.`,
    ]);
  },
});
