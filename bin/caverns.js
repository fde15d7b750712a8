#!/usr/bin/env node
// Checked before the bundle is loaded, since an older Node may not even parse it.
if (Number.parseInt(process.versions.node, 10) >= 20) {
  require('../dist/lib/launch.js');
} else {
  console.error(`caverns: needs Node 20 or later, and this is Node ${process.versions.node}. See https://nodejs.org`);
  process.exitCode = 1;
}
