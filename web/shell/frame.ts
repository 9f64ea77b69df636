/** Whether the page is a guest in another. */
export const isFramed = window !== top;
