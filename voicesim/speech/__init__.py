from loguru import logger

# Pipecat logs what is said, and starts as soon as it is imported.
logger.disable("pipecat")
