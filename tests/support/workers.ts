import { serve } from '../../src/web/threads/serve.ts';

/** Node has no web workers. This one does its work in the test's own thread, behind a real channel. */
globalThis.Worker = class {
  postMessage(message) {
    return serve(message);
  }
  terminate() {}
};
