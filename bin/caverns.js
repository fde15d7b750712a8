#!/usr/bin/env node
// Checked before the bundle is loaded, since an older Node may not even parse it.
if (Number.parseInt(process.versions.node, 10) >= 26) {
  require('../dist/lib/launch.js');
} else {
  console.error(`caverns: needs Node 26 or later, and this is Node ${process.versions.node}. See https://nodejs.org`);
  process.exitCode = 1;
}
