import { print } from '../ui/plain/output';
import { isFullScreen } from './choices';
import { command } from './command';
import { overview } from './help';

export default command({
  flags: { plain: { help: 'List the commands' } },
  async run(given): Promise<void> {
    if (isFullScreen(given)) return (await import('../ui/terminal')).titleOnScreen();
    await print([
      ...overview(),
      '',
      'To begin: "caverns learn --plain", "caverns play --plain", or "caverns play room --plain".',
    ]);
  },
});
