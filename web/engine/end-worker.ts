/** Comlink holds a worker for as long as its proxy can be reached, so no handler may go on reaching that. */
export function endWorker(worker: Worker): void {
  worker.terminate();
  worker.onmessage = null;
  worker.onerror = null;
}
