#!/usr/bin/env node
require('../dist/lib/launch.js').launch();
