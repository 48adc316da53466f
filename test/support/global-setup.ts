export { ensureBuilt as setup } from '../../scripts/build.js';
