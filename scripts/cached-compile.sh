#!/bin/sh
# CMake's compiler launcher: ccache, for everything but Clang's precompiled headers.
# Those name files by absolute path, so each clone makes its own.
case " $* " in
  *" -emit-pch "*) ;;
  *) exec ccache "$@" ;;
esac

# ccache hashes a .sum in place of its header, so objects still pass between clones. It can be a
# constant: Clang lists the precompiled files among each object's dependencies, and those are hashed.
for argument; do
  [ "$previous" = -o ] && echo precompiled >"$argument.sum"
  previous=$argument
done
exec "$@"
