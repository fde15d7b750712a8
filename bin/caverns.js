#!/usr/bin/env node
require('../dist/lib/caverns.js');
