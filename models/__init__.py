"""What ships: hub sources, weightless graphs and our trained weights. Installed as `assistant.models`."""
