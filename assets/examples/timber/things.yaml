format: 1

things:
  wooden-fence:
    like: fence
    model: wooden-fence
    traits: [flammable]
    senses: [temperature, water, wind]
    expires: {burning: [{spawn: scorch}, remove]}
