# The pack has all the game's things already. Write only what is new, as in:
#   keg: {like: crate, holds: [poisoned], seconds: {poisoned: forever}}
format: 1
things:
