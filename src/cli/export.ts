import { printable } from '../engine/words';
import { exportRun } from '../storage/runs/friends';
import { print } from '../ui/plain/output';
import { command } from './command';
import { chosenRun, LATEST_RUN } from './runs';

export default command({
  argument: LATEST_RUN,
  flags: { to: { value: 'FILE', help: 'The new file (default: one named for the run, in this folder)' } },
  async run({ to }, argument): Promise<void> {
    const name = exportRun(chosenRun(argument, 'run'), to);
    await print([
      `Written to ${printable(name)}. A friend plays the same game against it with "caverns play --rival FILE".`,
    ]);
  },
});
