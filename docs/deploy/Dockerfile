# From the checkout: docker build -f docs/deploy/Dockerfile -t hanoi-live .

# The full image has the compiler that SQLite's binding needs where its binary cannot be downloaded.
FROM node:22-bookworm AS build
WORKDIR /app
COPY package*.json tsconfig*.json *.config.ts ./
COPY scripts scripts
COPY shared shared
COPY server server
COPY client client
RUN npm ci --include=dev && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o node -g node /data
USER node
ENV HANOI_DATA=/data
VOLUME /data
EXPOSE 3000
ENTRYPOINT ["node", "dist/server/main.js"]
