declare module 'fs-native-extensions' {
  const extensions: { tryLock(fd: number, options?: { shared: boolean }): boolean };
  export default extensions;
}
