import { print } from '../ui/plain/output';
import { command } from './command';
import { overview } from './help';

export default command({
  flags: { plain: { help: 'List the commands' } },
  async run(): Promise<void> {
    await print([...overview(), '', 'To begin: "caverns play --plain", or "caverns play room --plain".']);
  },
});
