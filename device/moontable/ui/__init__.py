"""What every screen is made with: the scene, its layout, effects, prompts and the scene manager."""
