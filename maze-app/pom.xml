<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tiltyard</groupId>
    <artifactId>tiltyard</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>maze-app</artifactId>
  <description>What the commands and the pages share: calls to a solver in this process, advice and pictures.</description>

  <properties>
    <module.name>org.tiltyard.app</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>maze-solver-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>maze-reference</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>maze-io</artifactId>
    </dependency>
    <dependency>
      <groupId>com.samskivert</groupId>
      <artifactId>jmustache</artifactId>
    </dependency>
  </dependencies>
</project>
