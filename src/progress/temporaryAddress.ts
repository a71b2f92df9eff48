/** Whether the page comes from a teacher's computer, whose address may be another next time. */
export function isInRoom(): boolean {
  // Only plain HTTP from another machine is not a secure context.
  return !isSecureContext || document.querySelector('meta[name="room"]') !== null;
}
