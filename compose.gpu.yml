# Meal photos on an NVIDIA GPU. The host needs the NVIDIA Container Toolkit.
services:
  dietbot:
    build:
      args:
        EXTRAS: postgres,vision
    shm_size: 1gb # for training
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: 1
              capabilities: [gpu]
